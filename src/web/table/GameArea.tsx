import type { ReactNode } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import type { GameScreen, ScreenProps } from "../../widgets/screen.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import { ScreenBox } from "../parts/GamePage.tsx";
import styles from "./Interruptions.module.css";
import type { Displayed } from "./playback.ts";

interface GameAreaProps extends Pick<ScreenProps<GameTypes>, "layout" | "seats" | "clock"> {
  screen: GameScreen;
  context: GameContext;
  displayed: Displayed;
  /** Drawn over the game. */
  children?: ReactNode;
}

const UNDRAWN = "The board could not be drawn. You can still play from the moves below.";

/** The part of the page in which the game's own screen is drawn. */
export function GameArea({ screen, context, displayed, children, ...rest }: GameAreaProps): ReactNode {
  const { view, event, past, waitingOn, outcome, seq } = displayed;
  return (
    <ScreenBox>
      <Boundary retryOn={seq} fallback={<p className={styles.overlay}>{UNDRAWN}</p>}>
        <screen.Screen {...context} {...rest} {...{ view, event, past, waitingOn, outcome }} />
      </Boundary>
      {children}
    </ScreenBox>
  );
}
