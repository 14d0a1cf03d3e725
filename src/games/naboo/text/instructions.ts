import { at } from "../../../engine/lists.ts";
import type { Move } from "../../../engine/referee.ts";
import { count } from "../../../engine/words.ts";
import { type RuleConfig, nameOf, sideOfSeat, standing } from "../rules/armies.ts";
import { zoneAt } from "../rules/board.ts";
import { check } from "../rules/check.ts";
import { stepsFor } from "../rules/dice.ts";
import type { Action, Options, State } from "../rules/state.ts";
import { isSteady } from "../rules/shots.ts";
import { actor } from "../rules/turns.ts";
import { explainSquare, SLOT_MEANINGS } from "./screen.ts";
import { assistedShot, isAssisted, isStepBackIn } from "../ui/controls/marked-places.ts";
import type { Place, MarkedPlace } from "../ui/board/places.ts";
import type { ZoomLevel } from "../ui/board/zoom.ts";

export interface Instructions {
  title: string;
  hint: string;
}

export const HOW_TO_SHOOT = "Drag down on the board, then let go.";

/** With so few figures, one shot could take them all. */
const FEW = 3;

function launchHint({ board }: RuleConfig, { squares, seat }: State): string {
  const own = standing(board, squares, sideOfSeat(seat));
  const isAtRisk = own.length <= FEW && !own.some((figure) => zoneAt(board, at(squares, figure)));
  if (!isAtRisk) return `${HOW_TO_SHOOT} Your own figures can fall too.`;
  return `Careful: if the sphere captures your last ${count(own.length, "figure")}, you lose.`;
}

/** "Turn 3 of 15", counted for each side as the limit is, or `null` in a battle with no limit. */
export function turnCount({ turnLimit }: Options, { turns }: State): string | null {
  return turnLimit > 0 ? `Turn ${Math.max(1, Math.ceil(turns / 2))} of ${turnLimit}` : null;
}

/** What the seat that must act is told. Everyone else sees only the title. */
export function instructionsFor(config: RuleConfig, view: State): Instructions {
  const { board } = config;
  const { phase } = view;
  switch (phase.name) {
    case "opening":
      return { title: "Roll for first turn", hint: "The higher roll starts. The Force beats any number." };
    case "wall": {
      const help = isSteady(config, view)
        ? "Or press Aim for me, for a steady shot."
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
    case "move":
      return { title: `Move up to ${stepsFor(phase.roll)}`, hint: "Touch a ringed figure." };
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
      return { title: "Launch at the enemy", hint: launchHint(config, view) };
    case "escape":
      return {
        title: `Free up to ${count(phase.left, "figure")}`,
        hint: "Touch a captured figure to bring it back.",
      };
    case "over":
      return { title: "The battle is over", hint: "" };
  }
}

/** What to touch, going by the marks that are on the board, or `null` if the phase's own hint says it. */
export function touchHint({ phase }: State, places: MarkedPlace[], zoom: ZoomLevel): string | null {
  const has = (wanted: MarkedPlace["mark"]): boolean => places.some(({ mark }) => mark === wanted);
  if (!places.some(({ move }) => move)) return null;
  if (zoom === "out") return has("choice") ? "Touch a ringed figure." : "Touch the board to zoom in there.";
  const sentences = [
    phase.name === "wall" && "Touch the slot to shoot at.",
    phase.name === "launch" && "Touch the enemy to shoot at.",
    phase.name === "move" && has("reach") && "Touch a dot to move there.",
    phase.name === "move" &&
      has("strike") &&
      (has("reach") ? "From a diamond you can attack." : "Touch a diamond to move there."),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return [...sentences, ...(zoom === "in" && phase.name !== "wall" ? ["Drag to look around."] : [])].join(
    " ",
  );
}

/** What a touched square or slot is or, in the middle of a move, why it cannot be used. */
export function answerTo(config: RuleConfig, view: State, asked: Place, isActing: boolean): string {
  const { board } = config;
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
  const reason = isActing && tried ? check(config, view, actor(view), tried) : undefined;
  return reason ?? explainSquare(board, squares, asked.square);
}

const ON_THE_BOARD = ["pick", "move", "attack", "free"];

/** The moves that get a button, because there is nothing on the board to touch for them. */
export function buttonsFor(view: State, moves: Move<Action>[], asked: Place | null): Move<Action>[] {
  const buttons = moves.filter(
    ({ action }) => isStepBackIn(view, action) || !(ON_THE_BOARD.includes(action.type) || isAssisted(action)),
  );
  const assisted = asked && assistedShot(view, moves, asked);
  return assisted ? [{ label: "Assisted shot", action: assisted }, ...buttons] : buttons;
}
