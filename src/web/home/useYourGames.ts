import { useCallback, useEffect, useState } from "react";
import type { TableSummary } from "../../protocol/responses.ts";
import { api } from "../api.ts";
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
  } catch {
    // A table that is not there now may be back with the right data folder, so its tokens are kept.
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
