import { useQuery } from "@tanstack/react-query";
import { lookUp } from "./look-up.ts";
import { type Progress, recallProgress } from "./progress.ts";

/** `undefined` until every unfinished try has been looked up. */
export function useProgress(game: string): Progress | undefined {
  const { data } = useQuery({
    queryKey: ["progress", game],
    async queryFn() {
      await Promise.all(recallProgress(game).tries.map((started) => lookUp(game, started)));
      return recallProgress(game);
    },
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
  return data;
}
