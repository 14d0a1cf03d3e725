import type { Player } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { army } from "./armies.ts";
import type { Pieces } from "./pieces.ts";
import type { Options, Placement, State } from "./state.ts";

function firstPlacement(pieces: Pieces, { headStart }: Options): Placement {
  const squares: Placement = pieces.figures.map(({ start }) => start);
  if (headStart === "none") return squares;
  const leader = at(army(pieces, headStart === "naboo" ? 0 : 1), 0);
  return squares.with(leader, at(pieces.zones, Math.floor(pieces.zones.length / 2)).square);
}

export function setup(pieces: Pieces, options: Options, players: Player[]): State {
  return {
    players: players.length,
    bots: players.flatMap(({ bot }, seat) => (bot ? [seat] : [])),
    resigned: [],
    squares: firstPlacement(pieces, options),
    seat: 0,
    turns: 0,
    phase: { name: "opening", rolls: [null, null] },
  };
}
