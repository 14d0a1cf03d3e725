import { memo, type MouseEvent, type ReactNode, useDeferredValue } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import type { GameScreen, ScreenProps } from "../../widgets/screen.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import { ScreenBox } from "../parts/GamePage.tsx";
import * as text from "../text/table.tsx";
import styles from "./Interruptions.module.css";
import type { Displayed } from "./playback.ts";

const PRESSED_FOR = 200;

interface GameAreaProps extends Pick<ScreenProps<GameTypes>, "layout" | "seats" | "clock" | "skipEvent"> {
  screen: GameScreen;
  context: GameContext;
  displayed: Displayed;
  /** A move is on its way, so `seats` has no moves. */
  isSending?: boolean;
  /** Drawn over the game. */
  children?: ReactNode;
}

type ScreenSlotProps = Omit<GameAreaProps, "children" | "isSending"> & { mayWait: boolean };

const ScreenSlot = memo(
  function ScreenSlot({
    screen,
    context,
    displayed,
    layout,
    seats,
    clock,
    skipEvent,
  }: ScreenSlotProps): ReactNode {
    const { view, event, past, waitingOn, outcome } = displayed;
    return (
      <screen.Screen
        {...context}
        {...{ layout, seats, clock, skipEvent, view, event, past, waitingOn, outcome }}
      />
    );
  },
  (last, next) => next.mayWait && last.displayed === next.displayed,
);

/** Dims the control that was pressed, at once, for as long as it takes the screen to follow. */
function markPressed({ target }: MouseEvent): void {
  const control = target instanceof Element && target.closest("[data-next]");
  if (!control) return;
  control.setAttribute("data-pressed", "");
  setTimeout(() => control.removeAttribute("data-pressed"), PRESSED_FOR);
}

/** The part of the page in which the game's own screen is drawn. */
export function GameArea({ isSending = false, children, ...slot }: GameAreaProps): ReactNode {
  // Redrawing a screen without its moves is slow on a cheap phone, so the press is shown first.
  const mayWait = !useDeferredValue(isSending) && isSending;
  return (
    <ScreenBox onClickCapture={markPressed}>
      <Boundary retryOn={slot.displayed.seq} fallback={<p className={styles.overlay}>{text.notDrawn}</p>}>
        <ScreenSlot {...slot} mayWait={mayWait} />
      </Boundary>
      {children}
    </ScreenBox>
  );
}
