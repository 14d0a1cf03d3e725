import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import type { Replay } from "../../protocol/messages.ts";
import type { Moment, ReviewStatus } from "../../protocol/review.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { api } from "../api.ts";
import { screenQuery } from "../queries.ts";
import { recallName } from "../remembered.ts";
import * as common from "../text/common.ts";

const ASK_EVERY = 700;

interface ReviewParts {
  status: ReviewStatus | undefined;
  replay: Replay | undefined;
  screen: GameScreen | undefined;
  error: Error | null;
}

/** Asks for a table's review until it is done. Its replay and its screen load meanwhile. */
export function useReview(id: string): ReviewParts {
  const review = useQuery({
    queryKey: ["review", id],
    queryFn: () => api.review(id),
    refetchInterval: ({ state }) => (state.error || state.data?.status === "done" ? false : ASK_EVERY),
    gcTime: 0,
  });
  const replay = useQuery({
    queryKey: ["review", id, "replay"],
    queryFn: () => api.tableReplay(id, null),
    enabled: review.data !== undefined,
    gcTime: 0,
  });
  const screen = useQuery(screenQuery(replay.data?.game));
  const error = review.error ?? replay.error ?? screen.error;
  return { status: review.data, replay: replay.data, screen: screen.data, error };
}

/** Opens a new table at a moment, in the seat of whoever made the move. */
export function useRetry(
  id: string,
  { seats }: Replay,
): { isBusy: boolean; retry: (moment: Moment) => void } {
  const [, navigate] = useLocation();
  const { isPending, mutate } = useMutation({
    async mutationFn({ seq, seat }: Moment) {
      const name = seats[seat]?.bot ? (recallName() ?? common.defaultPlayerName(seat)) : undefined;
      const table = await api.retry(id, { seq, name });
      navigate(`/table/${table.id}`, { state: { tokens: [table.hostToken, table.token] } });
    },
  });
  return { isBusy: isPending, retry: mutate };
}
