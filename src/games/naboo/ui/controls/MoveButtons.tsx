import type { ReactNode } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import type { Action, State } from "../../rules/state.ts";
import { buttonsFor } from "../../text/instructions.ts";
import { isAssisted } from "./marked-places.ts";
import type { ZoomControl } from "../board/use-zoom-control.ts";
import type { Command } from "./use-controls.ts";

function isAside({ type }: Action): boolean {
  return type === "pass" || type === "offer-draw" || type === "answer-draw" || type === "move";
}

interface OrderButtonsProps {
  view: State;
  command: Command;
  zoomControl: ZoomControl;
}

/** The moves that are not made on the board, and the buttons that change how the board is used. */
export function OrderButtons({ view, command, zoomControl }: OrderButtonsProps): ReactNode {
  const { own, moves, act, asked, ask, aiming, isAssisting, setAssisting } = command;
  if (!own) return null;
  const buttons = buttonsFor(view, moves, isAssisting ? null : asked);
  const isConfirming = buttons.some(({ action }) => isAssisted(action));
  return (
    <>
      {aiming && !isConfirming && moves.some(({ action }) => isAssisted(action)) && (
        <Button data-next onClick={() => setAssisting(true)}>
          Aim for me
        </Button>
      )}
      {(isAssisting || isConfirming) && (
        <Button onClick={() => (isAssisting ? setAssisting(false) : ask(null))}>Aim by hand</Button>
      )}
      {zoomControl.level === "in" && view.phase.name !== "wall" && (
        <Button onClick={() => zoomControl.setFocus("whole")}>Whole board</Button>
      )}
      {buttons.map(({ label, action }) => (
        <Button
          key={label}
          look={isAside(action) ? "plain" : "primary"}
          data-first={isAside(action) ? undefined : ""}
          data-next={action.type === "offer-draw" ? undefined : ""}
          onClick={() => act(action)}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
