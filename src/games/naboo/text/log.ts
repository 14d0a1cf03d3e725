import type { GameContext, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf } from "../../../engine/words.ts";
import { nameOf } from "../rules/armies.ts";
import type { Figure, Pieces } from "../rules/pieces.ts";
import type { Event, EventOf, IdleReason, Naboo, Purpose } from "../rules/state.ts";
import { faceName, placeName, SIDE_NAMES, SLOT_NAMES } from "./names.ts";

const ROLLS: Record<Purpose, (name: string, face: string) => string> = {
  opening: (name, face) => `${name} rolls ${face} for first turn.`,
  move: (name, face) => `${name} rolls ${face} to move.`,
  escape: (name, face) => `${name} rolls ${face} to escape.`,
  attack: (name, face) => `${name} rolls ${face} to attack.`,
  defend: (name, face) => `${name} rolls ${face} to defend.`,
};

const IDLE_TURNS: Record<IdleReason, (name: string) => string> = {
  passed: (name) => `${name} passes.`,
  "no-captives": (name) => `${name} has nobody to free.`,
  "no-spot": (name) => `${name} has no free starting spot to escape to.`,
  "boxed-in": (name) => `${name} cannot move: every figure is boxed in.`,
  "no-figures": (name) => `${name} has no figure left, and loses the turn.`,
};

function verdict({ captured, shielded }: EventOf<"shot-judged">, pieces: Pieces): string {
  const names = (figures: Figure[]): string => allOf(figures.map((figure) => nameOf(pieces, figure)));
  const toppled = captured.filter(({ how }) => how === "toppled").map(({ figure }) => figure);
  const pushed = captured.filter(({ how }) => how === "off-square").map(({ figure }) => figure);
  const sentences = [
    toppled.length > 0 && `The sphere topples ${names(toppled)}.`,
    pushed.length > 0 && `The sphere pushes ${names(pushed)} onto or over a line: captured.`,
    shielded.length > 0 && `The zone protects ${names(shielded)}.`,
  ];
  return sentences.filter(Boolean).join(" ") || "The sphere captures nobody.";
}

function movement({ figure, path }: EventOf<"moved">, pieces: Pieces): string {
  const to = at(path, path.length - 1);
  if (to === path[0]) return `${nameOf(pieces, figure)} steps out and back in.`;
  return `${nameOf(pieces, figure)} moves from ${placeName(pieces, at(path, 0))} to ${placeName(pieces, to)}.`;
}

export function describe(event: Event, { pieces, players }: GameContext<Naboo>): string | null {
  const who = (seat: Seat): string => at(players, seat).name;
  switch (event.type) {
    case "turn-began":
    case "wall-shot":
    case "big-hit":
      return null;
    case "rolled":
      return ROLLS[event.purpose](who(event.seat), faceName(event.face));
    case "tied":
      return "A tie: both roll again.";
    case "opening-won":
      return `${SIDE_NAMES[event.side]} goes first.`;
    case "wall-missed":
      return `${who(event.seat)} misses the catch, and shoots again.`;
    case "slot-hit":
      return `${who(event.seat)} lands the sphere in ${SLOT_NAMES[event.action]}.`;
    case "launch-shot":
      return `${who(event.seat)} launches the sphere.`;
    case "shot-judged":
      return verdict(event, pieces);
    case "moved":
      return movement(event, pieces);
    case "attacked":
      return `${nameOf(pieces, event.figure)} attacks ${nameOf(pieces, event.target)}.`;
    case "fight-won":
      return `${nameOf(pieces, event.winner)} captures ${nameOf(pieces, event.loser)}.`;
    case "zone-taken":
      return `${SIDE_NAMES[event.side]} controls the ${at(pieces.zones, event.zone).name}.`;
    case "freed":
      return `${nameOf(pieces, event.figure)} escapes to ${placeName(pieces, event.square)}.`;
    case "idled":
      return IDLE_TURNS[event.why](who(event.seat));
    case "draw-offered":
      return `${who(event.seat)} offers a draw.`;
    case "draw-declined":
      return `${who(event.seat)} declines the draw.`;
    case "resigned":
      // The table logs a resignation itself, in every game.
      return null;
  }
}
