import { navigate, useHistoryState } from "wouter/use-browser-location";
import * as z from "zod/mini";
import type { Replay } from "../../protocol/messages.ts";
import type { Moment, Review } from "../../protocol/review.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { type ReplayControls, useReplay } from "../replay/use-replay.ts";

/** One of a moment's two moves. */
export interface ShownMove {
  moment: Moment;
  which: keyof Moment["board"];
}

interface ReviewPosition extends ReplayControls {
  shown: ShownMove | null;
  show: (move: ShownMove) => void;
  /** Where the board and the figures do not both fit: whether the board is on show. */
  isOnBoard: boolean;
  leaveBoard: () => void;
}

/** The board has one entry in the tab's history, so that Back returns to the summary. `null` is a step of the replay. */
const boardEntry = z.object({
  move: z.nullable(z.object({ seq: z.number(), which: z.enum(["played", "better"]) })),
});

/** The step of the replay at which a moment's player was about to choose. */
export function indexOfMoment({ steps }: Review, moment: Moment): number {
  return steps.findIndex(({ seq }) => seq === moment.seq) - 1;
}

/** What the board shows: a step of the replay, or a move of a moment. */
export function useReviewPosition(review: Review, replay: Replay, screen: GameScreen): ReviewPosition {
  const controls = useReplay(replay, screen);
  const entry = boardEntry.safeParse(useHistoryState()).data;
  const moment = review.moments.find(({ seq }) => seq === entry?.move?.seq);
  const shown = moment && entry?.move ? { moment, which: entry.move.which } : null;

  function open(move: z.infer<typeof boardEntry>["move"]): void {
    // Safari limits how often history may change, and a drag along the graph comes here at every step.
    if (move === null && entry?.move === null) return;
    navigate(location.href, { state: { move }, replace: entry !== undefined });
  }

  function goTo(index: number): void {
    open(null);
    controls.goTo(index);
  }

  const index = shown ? indexOfMoment(review, shown.moment) : controls.index;
  return {
    ...controls,
    index,
    shown,
    isOnBoard: entry !== undefined,
    leaveBoard: () => history.back(),
    show: (move) => open({ seq: move.moment.seq, which: move.which }),
    goTo,
    stepOn() {
      open(null);
      if (shown) controls.goTo(index + 1);
      else controls.stepOn();
    },
  };
}
