import { useCallback, useEffect, useState } from "react";
import type { TableSummary } from "../../protocol/responses.ts";
import { api, ApiError } from "../api.ts";
import { forgetTable, recallTables, type RememberedTable } from "../memory.ts";
import { useLoaded } from "../useLoaded.ts";

const MOST_LOOKED_UP = 30;
const LOOK_EVERY = 15_000;

export interface YourGame extends TableSummary {
  isYourTurn: boolean;
}

async function lookUp({ id, seats }: RememberedTable): Promise<YourGame[]> {
  try {
    const table = await api.table(id);
    return [{ ...table, isYourTurn: table.waitingOn.some((seat) => seats.includes(seat)) }];
  } catch (fault) {
    if (fault instanceof ApiError && fault.status === 404) forgetTable(id);
    return [];
  }
}

/** The tables that this browser has sat at, kept up to date. */
export function useYourGames(): { tables: YourGame[]; forget: (id: string) => void } {
  const [remembered, setRemembered] = useState(recallTables);
  useEffect(() => {
    const timer = setInterval(() => setRemembered(recallTables()), LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);
  const { value = [] } = useLoaded(
    useCallback(
      async () => (await Promise.all(remembered.slice(0, MOST_LOOKED_UP).map(lookUp))).flat(),
      [remembered],
    ),
  );
  return {
    tables: value,
    forget(id) {
      forgetTable(id);
      setRemembered(recallTables());
    },
  };
}
