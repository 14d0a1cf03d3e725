import type { GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf } from "../../../engine/words.ts";
import {
  captives,
  commanderOf,
  figureOn,
  isSplit,
  nameOf,
  sideOfFigure,
  squareOf,
  standing,
} from "../rules/armies.ts";
import { boardOf, squareName } from "../rules/board.ts";
import { type Figure, type Pieces, type Side, SIDES, type Zone } from "../rules/pieces.ts";
import type { Naboo, Placement, State } from "../rules/state.ts";
import { waitingOn } from "../rules/legal.ts";
import { instructionsFor, turnCount } from "./instructions.ts";
import { placeName, SIDE_NAMES } from "./names.ts";

function zoneInWords(pieces: Pieces, squares: Placement, { name, square, doors }: Zone): string {
  const holder = figureOn(squares, square);
  const place = squareName(pieces, square);
  const ways = allOf(doors.map((door) => squareName(pieces, door)));
  if (holder === null) return `The ${name}, on ${place}, is empty. Doors: ${ways}.`;
  const side = SIDE_NAMES[sideOfFigure(pieces, holder)];
  return `The ${name}, on ${place}, is held by ${nameOf(pieces, holder)} (${side}). Doors: ${ways}.`;
}

function armyInWords(
  pieces: Pieces,
  squares: Placement,
  side: Side,
  called: (figure: Figure) => string,
): string[] {
  const placed = standing(pieces, squares, side).map(
    (figure) => `${called(figure)} at ${placeName(pieces, squareOf(squares, figure))}.`,
  );
  const prisoners = captives(pieces, squares, side).map(called);
  return [...placed, prisoners.length > 0 ? `Captured: ${allOf(prisoners)}.` : "None captured."];
}

export function inWords(
  view: State,
  { pieces, options, players }: GameContext<Naboo>,
): { topic: string; sentences: string[] }[] {
  const config = { board: boardOf(pieces), options };
  const awaited = allOf(waitingOn(config, view).map((seat) => at(players, seat).name));
  const { title } = instructionsFor(config, view);
  const corner = squareName(pieces, pieces.columns * pieces.rows - 1);
  const turn = turnCount(options, view);
  const blocked = pieces.blocked.map((square) => squareName(pieces, square));

  function called(figure: Figure): string {
    if (!isSplit(options, players.length)) return nameOf(pieces, figure);
    return `${at(players, commanderOf(pieces, figure)).name}'s ${nameOf(pieces, figure)}`;
  }

  return [
    {
      topic: "Turn",
      sentences: [awaited ? `${awaited} to play: ${title}` : title, ...(turn ? [`${turn}.`] : [])],
    },
    { topic: "Battle Zones", sentences: pieces.zones.map((zone) => zoneInWords(pieces, view.squares, zone)) },
    ...SIDES.map((side) => ({
      topic: SIDE_NAMES[side],
      sentences: armyInWords(pieces, view.squares, side, called),
    })),
    {
      topic: "Board and wall",
      sentences: [
        `Squares run from a1, near left, to ${corner}, far right.`,
        ...(blocked.length > 0 ? [`Nobody can stand on or cross ${allOf(blocked)}.`] : []),
        `The slots, from the left, are ${allOf(pieces.wall)}.`,
      ],
    },
  ];
}
