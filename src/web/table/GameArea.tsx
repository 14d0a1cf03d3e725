import type { ReactNode } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import type { GameScreen, ScreenProps } from "../../widgets/screen.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import { ScreenBox } from "../parts/GamePage.tsx";
import styles from "./Interruptions.module.css";
import type { OnShow } from "./playback.ts";

interface BoardProps extends Pick<ScreenProps<GameTypes>, "layout" | "seats" | "clock"> {
  screen: GameScreen;
  context: GameContext;
  onShow: OnShow;
  /** Laid over the board. */
  children?: ReactNode;
}

const UNDRAWN = "The board could not be drawn. You can still play from the moves below.";

export function Board({ screen, context, onShow, children, ...rest }: BoardProps): ReactNode {
  const { view, event, past, waitingOn, outcome, seq } = onShow;
  return (
    <ScreenBox>
      <Boundary retryOn={seq} fallback={<p className={styles.veil}>{UNDRAWN}</p>}>
        <screen.Screen {...context} {...rest} {...{ view, event, past, waitingOn, outcome }} />
      </Boundary>
      {children}
    </ScreenBox>
  );
}
