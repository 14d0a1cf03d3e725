import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { GameContext } from "../../engine/game.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { toast } from "../parts/toast.ts";
import { GameArea } from "../table/GameArea.tsx";
import type { Displayed } from "../table/playback.ts";
import * as text from "../text/review.ts";
import styles from "./Review.module.css";
import type { ShownMove } from "./use-review-position.ts";

interface ReviewBoardProps {
  screen: GameScreen;
  context: GameContext;
  displayed: Displayed;
  playTime: number;
  shown: ShownMove | null;
}

/** A screen marks the moves that it is offered, so a moment's move is shown by offering that move alone. */
export function ReviewBoard({ screen, context, displayed, playTime, shown }: ReviewBoardProps): ReactNode {
  const clock = useMemo(() => ({ now: () => playTime, running: false }), [playTime]);
  const seats = useMemo(() => {
    if (!shown) return [];
    const { moment, which } = shown;
    const { view, action } = moment.board[which];
    const moves = [{ label: moment[which], action }];
    return [{ seat: moment.seat, view, moves, isOnlyShown: true, act: () => toast(text.onlyShown) }];
  }, [shown]);
  const view = seats[0]?.view ?? displayed.view;
  return (
    <div className={clsx(styles.board, shown && styles.marked)}>
      <GameArea {...{ screen, context, seats, clock }} displayed={{ ...displayed, view }} layout="whole" />
    </div>
  );
}
