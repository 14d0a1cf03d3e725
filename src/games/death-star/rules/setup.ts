import type { Chance } from "../../../engine/chance.ts";
import type { Player as Seated } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import { writeTape } from "../tape/write.ts";
import { allowances, planFor } from "./pace.ts";
import { deckOf, EXPLOSIVES } from "./pieces.ts";
import { COMBAT_MOVES, type DeathStar, type Options, type Player, type State, type View } from "./state.ts";
import { stationOf } from "./station.ts";
import { copyTable } from "./table.ts";

type Edition = DeathStar["edition"];

/** The blank leader before the introduction, in milliseconds. */
const LEADER = 2000;

export function setup({ pieces, lines }: Edition, options: Options, seated: Seated[], chance: Chance): State {
  const station = stationOf(pieces);
  const missions = chance.shuffled(range(pieces.missions.length));
  const turnLengths = allowances(seated, options);
  const players = turnLengths.map((allowance, seat): Player => ({
    mission: at(missions, seat),
    figure: station.room("docking").id,
    droid: station.room("repair").id,
    droidActive: false,
    detained: false,
    planted: range(EXPLOSIVES).map(() => false),
    cards: [],
    dark: 0,
    misses: 0,
    left: false,
    allowance,
  }));
  const first = chance.below(players.length);
  const plan = planFor(options.pace, turnLengths);
  const tape = writeTape(pieces, lines, plan, chance);
  const host = seated.findIndex(({ bot }) => !bot);
  return {
    players,
    trooper: station.room("barracks").id,
    rotation: chance.below(pieces.towers.length),
    innerOpen: false,
    pupil: null,
    holder: first,
    lastRoll: null,
    ahead: null,
    turn: { seat: first, phase: "over", roll: 0, again: true, began: 0 },
    turns: 0,
    choices: [],
    asked: 0,
    raids: [],
    started: false,
    tapeLength: plan.length,
    zero: LEADER - at(tape, 0).at,
    elapsed: 0,
    heard: null,
    host: host < 0 ? first : host,
    addressed: null,
    clips: [],
    outcome: null,
    dataDeck: chance.shuffled(deckOf(pieces.dataCards)),
    forceDeck: chance.shuffled(deckOf(pieces.forceCards)),
    tape,
    nextCue: 0,
    firstPick: null,
  };
}

/** Shuffles the cards that nobody holds, and writes another tape for the time that is left. */
export function imagine({ pieces, lines }: Edition, { pace }: Options, view: View, chance: Chance): State {
  const unseen = deckOf(pieces.dataCards);
  for (const card of view.players.flatMap(({ cards }) => cards)) unseen.splice(unseen.indexOf(card), 1);
  const turnLengths = view.players.map(({ allowance }) => allowance);
  const tape = writeTape(pieces, lines, planFor(pace, turnLengths), chance);
  const now = pace === "relaxed" ? view.elapsed : view.asked - view.zero;
  const pending = tape.filter(
    ({ at: time, kind }) =>
      (view.started ? time > now : time >= 0) ||
      kind === "destruction" ||
      (kind === "alarm" && !view.innerOpen) ||
      (kind === "pupil" && view.pupil === null),
  );
  const [choice] = view.choices;
  const hasPicked = choice?.kind === "duel" && choice.picked !== null;
  return {
    ...copyTable(view),
    dataDeck: chance.shuffled(unseen),
    forceDeck: chance.shuffled(deckOf(pieces.forceCards)),
    tape: pending,
    nextCue: 0,
    firstPick: hasPicked ? (view.ownPick ?? chance.pick(COMBAT_MOVES)) : null,
  };
}
