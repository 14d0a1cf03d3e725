import { useQueries } from "@tanstack/react-query";
import { useState } from "react";
import { host } from "#host/host.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { mostPowerful } from "../connection/tokens.ts";
import { toastOnFailure } from "../parts/toast.ts";
import {
  forgetTable,
  recallTable,
  recallTables,
  type RememberedTable,
  rememberSummary,
} from "../remembered.ts";

const POLL_EVERY = 15_000;
/** Only this many of the latest tables are polled. Older ones are looked up once a visit. */
const MAX_POLLED_TABLES = 30;

export interface YourGame extends RememberedTable {
  /** Why `summary` is only what was last seen, if it is. */
  lookupError: "unreachable" | "missing" | null;
}

function lookupErrorOf(error: Error | null): YourGame["lookupError"] {
  if (error === null) return null;
  // A table that is not there now may be back with the right data folder, so its tokens are kept.
  return error instanceof ApiError && error.isMissing ? "missing" : "unreachable";
}

/** With no server, a forgotten table could never be opened again, and would only take up space. */
async function deleteTable(id: string): Promise<void> {
  try {
    await api.command(id, mostPowerful(recallTable(id)?.tokens ?? []), { type: "delete" });
  } catch (fault) {
    if (!(fault instanceof ApiError && fault.isMissing)) throw fault;
  }
}

/** Every table that this browser has sat at: as the server says it stands, or else as it was last seen. */
export function useYourGames(): { tables: YourGame[]; forget: (id: string) => void } {
  const [remembered, setRemembered] = useState(recallTables);
  const answers = useQueries({
    queries: remembered.map(({ id, summary }, index) => ({
      queryKey: ["table", id],
      async queryFn() {
        const table = await api.table(id);
        rememberSummary(id, table);
        return table;
      },
      enabled: summary?.status !== "over",
      gcTime: 0,
      refetchInterval: index < MAX_POLLED_TABLES && POLL_EVERY,
      refetchIntervalInBackground: true,
    })),
  });
  return {
    tables: remembered.map((table, index) => ({
      ...table,
      summary: answers[index]?.data ?? table.summary,
      lookupError: lookupErrorOf(answers[index]?.error ?? null),
    })),
    forget(id) {
      if (!host.hasServer) toastOnFailure(deleteTable(id));
      forgetTable(id);
      setRemembered(recallTables());
    },
  };
}
