import { useQuery } from "@tanstack/react-query";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { recallTable } from "../remembered.ts";
import { forgetTry, type Progress, recallProgress, recordResult, type Try } from "./progress.ts";

async function settle(game: string, started: Try): Promise<void> {
  try {
    const { soloResult } = await api.table(started.table);
    if (soloResult) recordResult(game, started, soloResult);
    else if (!recallTable(started.table)) forgetTry(game, started);
  } catch (fault) {
    // While the server cannot be reached, the try is kept.
    if (fault instanceof ApiError && fault.isMissing) forgetTry(game, started);
  }
}

/** A game can end with no page open, since bots play on. So each unfinished try is looked up first. */
export function useProgress(game: string): Progress | undefined {
  const { data } = useQuery({
    queryKey: ["progress", game],
    async queryFn() {
      await Promise.all(recallProgress(game).tries.map((unfinished) => settle(game, unfinished)));
      return recallProgress(game);
    },
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
  return data;
}
