import { QueryClient, queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { SCREENS } from "../games/screens.ts";
import type { GameScreen } from "../widgets/screen.ts";
import { api } from "./api.ts";
import { toast } from "./parts/toast.ts";
import * as text from "./text/common.ts";

/**
 * An answer is fetched when a page needs it, and not again unless its query says so. A failure is shown at once,
 * and a mutation's in a toast.
 * A server on the home network can be reached with no internet, so the browser's idea of "offline" is ignored.
 */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false, structuralSharing: false },
    mutations: { networkMode: "always", onError: (error) => toast(error.message) },
  },
});

export const gamesQuery = queryOptions({
  queryKey: ["games"],
  queryFn: () => api.games(),
  staleTime: Infinity,
});

/** A game's screen, whose code is fetched when it is first needed. */
export function screenQuery(game: string | undefined): UseQueryOptions<GameScreen> {
  return {
    queryKey: ["screen", game],
    enabled: game !== undefined,
    staleTime: Infinity,
    async queryFn() {
      const entry = SCREENS[game ?? ""];
      if (!entry) throw new Error(text.pageIsOld);
      return (await entry.load()).screen;
    },
  };
}
