import { at } from "../../../engine/lists.ts";
import { capitalised, count } from "../../../engine/words.ts";
import { actor, nameOf, sideOfSeat, standing } from "../rules/armies.ts";
import { zoneAt } from "../rules/board.ts";
import { check } from "../rules/check.ts";
import { stepsFor } from "../rules/dice.ts";
import type { Pieces, SlotAction, Square } from "../rules/pieces.ts";
import { isSteady } from "../rules/shots.ts";
import type { Action, EventOf, Options, Placement, RuleConfig, State } from "../rules/state.ts";
import { ROLL_TO } from "./labels.ts";
import { missInWords } from "./misses.ts";
import { SIDE_NAMES, SLOT_NAMES } from "./names.ts";
import { squareLabel } from "./screen.ts";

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
export function instructionsFor(
  config: RuleConfig,
  view: State,
  lastShot?: EventOf<"wall-shot">,
): Instructions {
  const { board } = config;
  const { phase } = view;
  switch (phase.name) {
    case "opening":
      return { title: "Roll for first turn", hint: "The higher roll starts. The Force beats any number." };
    case "wall": {
      const help = isSteady(config, view)
        ? "Or press Aim for me, for a steady shot."
        : "The slot you land in is your action.";
      const miss = phase.misses > 0 && lastShot ? `${missInWords(board, lastShot)}. ` : "";
      return {
        title: phase.misses > 0 ? "Shoot again" : "Shoot at the wall",
        hint: `${miss}${HOW_TO_SHOOT} ${help}`,
      };
    }
    case "draw-offer":
      return { title: "A draw is offered", hint: "If everyone accepts, the game ends with no winner." };
    case "roll":
      return { title: ROLL_TO[phase.to], hint: SLOT_MEANINGS[phase.to] };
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

/** What to touch, going by the marks of the places that make a move, or `null` if the phase's own hint says it. */
export function touchHint(
  { phase }: State,
  marks: (string | null)[],
  zoom: "none" | "out" | "in",
): string | null {
  if (marks.length === 0) return null;
  const has = (mark: string): boolean => marks.includes(mark);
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
export function answerTo(
  config: RuleConfig,
  view: State,
  asked: { square: Square } | { slot: number },
  isActing: boolean,
): string {
  const { board } = config;
  const { phase, squares } = view;
  if ("slot" in asked) {
    const action = at(board.wall, asked.slot);
    return `${SLOT_NAMES[action]}: ${SLOT_MEANINGS[action]}`;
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

export const SLOT_MEANINGS: Record<SlotAction, string> = {
  move: "Roll, and move one figure up to that far. Land beside an enemy and you may attack.",
  launch: "Take one shot at the figures. Any that fall or end up on a line are captured, yours too.",
  escape: "Roll, and bring back up to that many of your captured figures.",
};

function groundMeaning(pieces: Pieces, square: Square): string {
  if (zoneAt(pieces, square)) return "A Battle Zone: the sphere cannot capture a figure in it.";
  const entered = pieces.zones.find(({ doors }) => doors.includes(square));
  if (entered) return `A door: either side enters or attacks the ${entered.name} from here.`;
  if (pieces.blocked.includes(square)) return "Nobody can stand here.";
  const starter = pieces.figures.find(({ start }) => start === square);
  return starter ? `A starting spot of ${SIDE_NAMES[starter.side]}.` : "Open ground.";
}

function explainSquare(pieces: Pieces, squares: Placement, square: Square): string {
  return `${capitalised(squareLabel(pieces, squares, square))}. ${groundMeaning(pieces, square)}`;
}
