import { type ReactNode, useMemo } from "react";
import type { GameContext } from "../../engine/game.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import type { GameScreen } from "../../widgets/screen.ts";
import { ScreenBox } from "../parts/GamePage.tsx";
import { toast } from "../parts/toast.ts";
import { GameArea } from "../table/GameArea.tsx";
import type { Displayed } from "../table/playback.ts";
import * as text from "../text/review.ts";
import { notDrawn } from "../text/table.tsx";
import styles from "./Review.module.css";
import type { ShownMove } from "./use-review-position.ts";

interface BoardProps {
  screen: GameScreen;
  context: GameContext;
}

/** A step of the replay, as a spectator saw it. */
export function StepBoard({
  playTime,
  ...props
}: BoardProps & { displayed: Displayed; playTime: number }): ReactNode {
  const clock = useMemo(() => ({ now: () => playTime, running: false }), [playTime]);
  return (
    <div className={styles.board}>
      <GameArea {...props} seats={[]} clock={clock} layout="whole" />
    </div>
  );
}

/** A moment, with one of its two moves marked. */
export function MomentBoard({
  screen: { review },
  context,
  moment,
  which,
}: BoardProps & ShownMove): ReactNode {
  const { view, action } = moment.board[which];
  return (
    <div className={styles.board}>
      <ScreenBox onClick={() => toast(text.onlyShown)}>
        <Boundary retryOn={view} fallback={<p>{notDrawn}</p>}>
          {review && (
            <review.ShownMove
              {...context}
              seat={moment.seat}
              view={view}
              move={{ label: moment[which], action }}
            />
          )}
        </Boundary>
      </ScreenBox>
    </div>
  );
}
