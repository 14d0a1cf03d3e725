import { useQueries } from "@tanstack/react-query";
import { useState } from "react";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { forgetTable, recallTables, type RememberedTable, rememberSummary } from "../remembered.ts";

const LOOK_EVERY = 15_000;
/** Tables before these are looked up once a visit. */
const MOST_FOLLOWED = 30;

export interface YourGame extends RememberedTable {
  /** Why `summary` is only what was last seen, if it is. */
  trouble: "unreachable" | "missing" | null;
}

function troubleOf(error: Error | null): YourGame["trouble"] {
  if (error === null) return null;
  // A table that is not there now may be back with the right data folder, so its tokens are kept.
  return error instanceof ApiError && error.isMissing ? "missing" : "unreachable";
}

/** Every table that this browser has sat at: as the server says it stands, or else as it was last seen. */
export function useYourGames(): { tables: YourGame[]; forget: (id: string) => void } {
  const [remembered, setRemembered] = useState(recallTables);
  const answers = useQueries({
    queries: remembered.map(({ id, summary }, place) => ({
      queryKey: ["table", id],
      async queryFn() {
        const table = await api.table(id);
        rememberSummary(id, table);
        return table;
      },
      enabled: summary?.status !== "over",
      gcTime: 0,
      refetchInterval: place < MOST_FOLLOWED && LOOK_EVERY,
      refetchIntervalInBackground: true,
    })),
  });
  return {
    tables: remembered.map((table, place) => ({
      ...table,
      summary: answers[place]?.data ?? table.summary,
      trouble: troubleOf(answers[place]?.error ?? null),
    })),
    forget(id) {
      forgetTable(id);
      setRemembered(recallTables());
    },
  };
}
