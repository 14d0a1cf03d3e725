import { at } from "../../../engine/lists.ts";
import type { Move } from "../../../engine/referee.ts";
import { count } from "../../../engine/words.ts";
import { type Battle, nameOf, sideOfSeat, standing } from "../rules/armies.ts";
import { zoneAt } from "../rules/board.ts";
import { check } from "../rules/check.ts";
import { stepsFor } from "../rules/dice.ts";
import type { Action, State } from "../rules/shapes.ts";
import { isSteady } from "../rules/shots.ts";
import { actor } from "../rules/turns.ts";
import { explainSquare, SLOT_MEANINGS } from "./explain.ts";
import { type Asked, assistedShot } from "./spots.ts";

export interface Orders {
  title: string;
  hint: string;
}

export const HOW_TO_SHOOT = "Pull back anywhere on the board, then let go.";

/** With so few figures, one shot could take them all. */
const FEW = 3;

function launchHint({ board }: Battle, { squares, seat }: State): string {
  const own = standing(board, squares, sideOfSeat(seat));
  const isAtRisk = own.length <= FEW && !own.some((figure) => zoneAt(board, at(squares, figure)));
  if (!isAtRisk) return `${HOW_TO_SHOOT} Your own figures can fall too.`;
  return `Careful: if the sphere captures your last ${count(own.length, "figure")}, you lose.`;
}

/** What the seat that must act is told. Everyone else sees only the title. */
export function ordersFor(battle: Battle, view: State): Orders {
  const { board } = battle;
  const { phase } = view;
  switch (phase.name) {
    case "opening":
      return { title: "Roll for first turn", hint: "The higher roll starts. The Force beats any number." };
    case "wall": {
      const help = isSteady(battle, view)
        ? "Or touch a slot for a steady assisted shot."
        : "The slot you land in is your action.";
      return {
        title: phase.misses > 0 ? "Shoot again" : "Shoot at the wall",
        hint: `${HOW_TO_SHOOT} ${help}`,
      };
    }
    case "draw-offer":
      return { title: "A draw is offered", hint: "If everyone accepts, the game ends with no winner." };
    case "roll":
      return { title: `Roll to ${phase.to}`, hint: SLOT_MEANINGS[phase.to] };
    case "move": {
      const hint =
        phase.figure === null
          ? "Touch a ringed figure."
          : "Touch a dot to move there. From a diamond you can attack.";
      return { title: `Move up to ${stepsFor(phase.roll)}`, hint };
    }
    case "attack":
      if (phase.opened !== null)
        return { title: "The zone is open", hint: "Advancing is free, and ends your turn." };
      return { title: "Attack?", hint: "Touch a framed enemy. Both roll, and the loser is captured." };
    case "defend":
      return {
        title: "Defend",
        hint: `${nameOf(board, phase.figure)} attacks ${nameOf(board, phase.target)}. The higher roll wins.`,
      };
    case "launch":
      return { title: "Launch at the enemy", hint: launchHint(battle, view) };
    case "escape":
      return {
        title: `Free up to ${count(phase.left, "figure")}`,
        hint: "Touch a captured figure to bring it back.",
      };
    case "over":
      return { title: "The battle is over", hint: "" };
  }
}

/** What a touched square or slot is or, in the middle of a move, why it cannot be used. */
export function answerTo(battle: Battle, view: State, asked: Asked, isActing: boolean): string {
  const { board } = battle;
  const { phase, squares } = view;
  if ("slot" in asked) {
    const action = at(board.wall, asked.slot);
    return `${action.toUpperCase()}: ${SLOT_MEANINGS[action]}`;
  }
  const figure = squares.indexOf(asked.square);
  const isAiming = isActing && (phase.name === "wall" || phase.name === "launch");
  if (isAiming && figure < 0) return `${explainSquare(board, squares, asked.square)} ${HOW_TO_SHOOT}`;
  let tried: Action | null = null;
  if (phase.name === "move")
    tried = figure >= 0 ? { type: "pick", figure } : { type: "move", to: asked.square };
  if (phase.name === "attack" && figure >= 0) tried = { type: "attack", figure };
  const reason = isActing && tried ? check(battle, view, actor(view), tried) : undefined;
  return reason ?? explainSquare(board, squares, asked.square);
}

const ON_THE_BOARD = ["pick", "move", "attack", "free", "shoot-at-slot", "shoot-at-figure"];

/** The moves that get a button, because there is nothing on the board to touch for them. */
export function buttonsFor(view: State, moves: Move<Action>[], asked: Asked | null): Move<Action>[] {
  const buttons = moves.filter(({ action }) => !ON_THE_BOARD.includes(action.type));
  const assisted = asked && assistedShot(view, moves, asked);
  return assisted ? [{ label: "Assisted shot", action: assisted }, ...buttons] : buttons;
}
