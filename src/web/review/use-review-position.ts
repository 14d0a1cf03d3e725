import { useState } from "react";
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

/** The step of the replay at which a moment's player was about to choose. */
export function indexOfMoment({ steps }: Review, moment: Moment): number {
  return steps.findIndex(({ seq }) => seq === moment.seq) - 1;
}

/** What the board shows: a step of the replay, or a move of a moment. */
export function useReviewPosition(review: Review, replay: Replay, screen: GameScreen): ReviewPosition {
  const controls = useReplay(replay, screen);
  const [shown, setShown] = useState<ShownMove | null>(null);
  const [isOnBoard, setOnBoard] = useState(false);

  function open(move: ShownMove | null): void {
    setShown(move);
    setOnBoard(true);
  }

  return {
    ...controls,
    shown,
    isOnBoard,
    leaveBoard: () => setOnBoard(false),
    show(move) {
      open(move);
      controls.goTo(indexOfMoment(review, move.moment));
    },
    goTo(index) {
      open(null);
      controls.goTo(index);
    },
    stepOn() {
      open(null);
      controls.stepOn();
    },
  };
}
