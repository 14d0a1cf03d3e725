import type { ReactNode } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import type { Action, State } from "../../rules/state.ts";
import { BUTTONS } from "../../text/screen.ts";
import type { ZoomControl } from "../board/use-zoom-control.ts";
import { buttonsFor, isAssisted } from "./marked-places.ts";
import type { Controls } from "./use-controls.ts";

function isSecondary({ type }: Action): boolean {
  return type === "pass" || type === "offer-draw" || type === "answer-draw" || type === "move";
}

interface MoveButtonsProps {
  view: State;
  controls: Controls;
  zoomControl: ZoomControl;
}

/** The moves that are not made on the board, and the buttons that change how the board is used. */
export function MoveButtons({ view, controls, zoomControl }: MoveButtonsProps): ReactNode {
  const { own, moves, act, asked, ask, aiming, isAssisting, setAssisting } = controls;
  if (!own) return null;
  const buttons = buttonsFor(view, moves, isAssisting ? null : asked);
  const isConfirming = buttons.some(({ action }) => isAssisted(action));
  return (
    <>
      {aiming && !isConfirming && moves.some(({ action }) => isAssisted(action)) && (
        <Button data-next onClick={() => setAssisting(true)}>
          {BUTTONS.aimForMe}
        </Button>
      )}
      {(isAssisting || isConfirming) && (
        <Button onClick={() => (isAssisting ? setAssisting(false) : ask(null))}>{BUTTONS.aimByHand}</Button>
      )}
      {zoomControl.level === "in" && view.phase.name !== "wall" && (
        <Button onClick={() => zoomControl.setFocus("whole")}>{BUTTONS.wholeBoard}</Button>
      )}
      {buttons.map(({ label, action }) => (
        <Button
          key={label}
          look={isSecondary(action) ? "plain" : "primary"}
          data-first={isSecondary(action) ? undefined : ""}
          data-next={action.type === "offer-draw" ? undefined : ""}
          onClick={() => act(action)}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
