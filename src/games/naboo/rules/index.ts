import type { Rules, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { Shooter } from "../physics/shooter.ts";
import { label } from "../text/labels.ts";
import { apply } from "./apply.ts";
import { army, type RuleConfig } from "./armies.ts";
import { boardOf } from "./board.ts";
import { check } from "./check.ts";
import { legalActions } from "./legal.ts";
import type { Pieces } from "./pieces.ts";
import type { Action, Naboo, Options, Placement, State } from "./state.ts";
import { resign, waitingOn } from "./turns.ts";

function copy({ players, bots, resigned, squares, seat, turns, phase }: State): State {
  return { players, bots, resigned, squares: [...squares], seat, turns, phase };
}

function firstPlacement(pieces: Pieces, { headStart }: Options): Placement {
  const squares: Placement = pieces.figures.map(({ start }) => start);
  if (headStart === "none") return squares;
  const leader = at(army(pieces, headStart === "naboo" ? 0 : 1), 0);
  return squares.with(leader, at(pieces.zones, Math.floor(pieces.zones.length / 2)).square);
}

/** A timer shoots for MOVE, takes what is free, and starts no fight. */
function defaultAction(config: RuleConfig, state: State, seat: Seat): Action {
  const { phase } = state;
  if (phase.name === "wall") return { type: "shoot-at-slot", slot: config.board.wall.indexOf("move") };
  const isRisky = phase.name === "move" || phase.name === "launch";
  if (isRisky || (phase.name === "attack" && phase.opened === null)) return { type: "pass" };
  return at(legalActions(config, state, seat), 0);
}

export function nabooRules(pieces: Pieces, options: Options, shooter: Shooter): Rules<Naboo> {
  const board = boardOf(pieces);
  const config = { board, options };
  return {
    pieces,
    setup: (players) => ({
      players: players.length,
      bots: players.flatMap(({ bot }, seat) => (bot ? [seat] : [])),
      resigned: [],
      squares: firstPlacement(pieces, options),
      seat: 0,
      turns: 0,
      phase: { name: "opening", rolls: [null, null] },
    }),
    legalActions: (state, seat) => legalActions(config, state, seat),
    waitingOn: (state) => waitingOn(config, state),
    check: (state, seat, action) => check(config, state, seat, action),
    apply: (state, seat, action, step) => apply({ board, options, state, step }, shooter, seat, action),
    view: copy,
    sampleState: copy,
    copy,
    label: (state, _seat, action) => label(config, state, action),
    defaultAction: (state, seat) => defaultAction(config, state, seat),
    resign,
    outcome: ({ phase }) => (phase.name === "over" ? phase.outcome : null),
    turns: ({ turns }) => turns,
  };
}
