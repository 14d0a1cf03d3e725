import type { Chance } from "../../../engine/chance.ts";
import type { Player, Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import type { Cue } from "../tape/cue.ts";
import { filledIn, stretched, writeTape } from "../tape/write.ts";
import { allowances, firstFit, planFor } from "./pace.ts";
import { deckOf, EXPLOSIVES } from "./pieces.ts";
import type { DeathStar, Options, PlayerState, State, PublicState } from "./state.ts";
import { type Station, stationOf } from "./station.ts";

type Edition = DeathStar["edition"];

/** In milliseconds. */
const SILENCE_BEFORE_INTRO = 2000;

function newPlayer(station: Station, mission: number): PlayerState {
  return {
    mission,
    figure: station.room("docking").id,
    droid: station.room("repair").id,
    droidActive: false,
    detained: false,
    planted: range(EXPLOSIVES).map(() => false),
    cards: [],
    heldBack: [],
    dark: 0,
    misses: 0,
    left: false,
    mayTurn: true,
    allowance: 0,
  };
}

/** The board as it is set up, with a player for each of these missions and no tape yet. */
export function initialPublicState(station: Station, missions: number[], first: Seat): PublicState {
  return {
    players: missions.map((mission) => newPlayer(station, mission)),
    trooper: station.room("barracks").id,
    rotation: 0,
    innerOpen: false,
    pupil: null,
    holder: first,
    lastRoll: null,
    ahead: null,
    turn: { seat: first, phase: "over", roll: 0, again: true, began: 0 },
    turns: 0,
    choices: [],
    chains: [],
    justPlayed: [],
    effectCount: 0,
    asked: 0,
    raids: [],
    started: false,
    tapeLength: 0,
    zero: 0,
    rewinds: false,
    fit: null,
    elapsed: 0,
    heard: null,
    host: first,
    addressed: null,
    clips: [],
    outcome: null,
  };
}

/** A cue sheet keeps its own times against a wall clock. Without one, it is fitted to the table's turns. */
function tapeFor(
  { pieces, lines, ownTape }: Edition,
  { pace }: Options,
  turnLengths: number[],
  chance: Chance,
): Cue[] {
  const plan = planFor(pace, turnLengths);
  if (!ownTape) return writeTape(pieces, lines, plan, chance);
  return filledIn(pace === "relaxed" ? stretched(ownTape, plan.length) : ownTape, pieces, chance);
}

export function setup(edition: Edition, options: Options, seated: Player[], chance: Chance): State {
  const { pieces } = edition;
  const missions = chance.shuffled(range(pieces.missions.length)).slice(0, seated.length);
  const state = initialPublicState(stationOf(pieces), missions, chance.below(seated.length));
  const isFitted = options.pace === "race" && edition.ownTape === null;
  const turnLengths = allowances(seated, options, isFitted);
  for (const [seat, player] of state.players.entries()) {
    player.allowance = at(turnLengths, seat);
    player.mayTurn = options.pupil === "anyone" || at(seated, seat).bot;
    if (options.headStart[seat]) {
      player.droidActive = true;
      player.planted = player.planted.with(0, true);
    }
  }
  const tape = tapeFor(edition, options, turnLengths, chance);
  const person = seated.findIndex(({ bot }) => !bot);
  return {
    ...state,
    rotation: chance.below(pieces.towers.length),
    tapeLength: at(tape, tape.length - 1).at,
    zero: SILENCE_BEFORE_INTRO + (pieces.videoStart ?? -at(tape, 0).at),
    rewinds: isFitted,
    fit: isFitted ? firstFit(turnLengths) : null,
    host: person < 0 ? state.host : person,
    dataDeck: chance.shuffled(deckOf(pieces.dataCards)),
    forceDeck: chance.shuffled(deckOf(pieces.forceCards)),
    tape,
    nextCue: 0,
    firstPick: null,
  };
}
