import type { PositionFeatures } from "../../../bots/evaluation.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, best, sum } from "../../../engine/lists.ts";
import { distance, droidWorth, gap, stepsToGo } from "./evaluation.ts";
import { dataCard } from "../rules/cards.ts";
import { keysOf, missingKeys, targetsOf } from "../rules/mission.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import type { Situation } from "../rules/state.ts";
import { isPlugged, TROOPER_STEPS, trooperPath } from "../rules/stormtrooper.ts";
import { playerAt, rebels } from "../rules/public-state.ts";
import { usualRound } from "../rules/tape-fit.ts";
import { RELAXED_STEP } from "../rules/turns.ts";
import type WEIGHTS from "./weights.json";

type Feature = keyof typeof WEIGHTS;
type Features = Record<Feature, number>;

const STEPS_A_ROUND = 3;
/** A stand-in for a way that does not exist on a home-made board. */
const FAR = 200;

const NOTHING: Features = {
  left: 0,
  pupil: 0,
  pupilGap: 0,
  pupilHope: 0,
  steps: 0,
  logSteps: 0,
  outerSteps: 0,
  stepsOverdue: 0,
  missingKeys: 0,
  lacksKeys: 0,
  keys: 0,
  colours: 0,
  cards: 0,
  droid: 0,
  unpluggedInNeed: 0,
  detained: 0,
  misses: 0,
  dark: 0,
  darkest: 0,
  inTroopersWay: 0,
  pupilNear: 0,
  movesNext: 0,
};

/** What all seats are measured against. */
interface SharedMeasures {
  rebels: Seat[];
  steps: number[];
  roundsLeft: number;
  trooperLands: string;
}

function tapeRun({ state, timed }: Situation): number {
  return timed ? state.asked - state.zero : state.elapsed;
}

/** About how many rounds it is until this fraction of the tape has run. */
export function roundsUntil(situation: Situation, fraction: number): number {
  const { players, tapeLength } = situation.state;
  const round = situation.timed ? usualRound(situation.state) : players.length * RELAXED_STEP;
  return (fraction * tapeLength - tapeRun(situation)) / round;
}

/** The way round the Control Centers, which is all that can be done before the alarm. */
export function outerSteps(situation: Situation, seat: Seat): number {
  const { figure, planted } = playerAt(situation, seat);
  const rooms = targetsOf(situation, seat).filter((_, index) => index < OUTER_EXPLOSIVES && !planted[index]);
  const stops = [figure, ...rooms].map((id) => situation.station.place(id));
  return Math.min(
    FAR,
    sum(rooms.map((_, leg) => distance(situation, at(stops, leg), at(stops, leg + 1)) + 2)),
  );
}

/** From 0 to 1: how far a Rebel is ahead of the others in dark side points. */
function darkest(situation: Situation, seat: Seat, shared: SharedMeasures): number {
  const others = shared.rebels
    .filter((other) => other !== seat)
    .map((other) => playerAt(situation, other).dark);
  return 1 / (1 + Math.exp((Math.max(0, ...others) - playerAt(situation, seat).dark) / 2));
}

function rebelFeatures(situation: Situation, seat: Seat, shared: SharedMeasures): Features {
  const { pupil, raids, turn } = situation.state;
  const { cards, detained, misses, dark, figure } = playerAt(situation, seat);
  const steps = at(shared.steps, seat);
  const missing = missingKeys(situation, seat).length;
  const keys = keysOf(situation, seat);
  const kinds = cards.map((name) => dataCard(situation, name).kind);
  const isCaught = detained || raids.some(({ place }) => place === figure);
  return {
    ...NOTHING,
    steps: steps / 10,
    logSteps: Math.log(4 + steps),
    outerSteps: outerSteps(situation, seat) / 10,
    stepsOverdue: Math.max(0, steps - STEPS_A_ROUND * shared.roundsLeft) / 10,
    missingKeys: missing,
    lacksKeys: Number(missing > 0),
    keys: Math.sqrt(keys.length),
    colours: new Set(keys).size,
    cards: kinds.length - keys.length,
    droid: droidWorth(situation, seat) / 10,
    unpluggedInNeed: Number(missing > 0 && !isPlugged(situation, seat)),
    detained: Number(isCaught && !kinds.includes("escape")),
    misses,
    dark: pupil === null ? dark / 4 : 0,
    darkest: pupil === null ? darkest(situation, seat, shared) : 0,
    inTroopersWay: Number(figure === shared.trooperLands),
    pupilNear: Number(pupil !== null && gap(situation, pupil, seat) <= 5),
    movesNext: Number(turn.seat === seat),
  };
}

function pupilFeatures(situation: Situation, seat: Seat, shared: SharedMeasures): Features {
  const leader = best(shared.rebels, (rebel) => -at(shared.steps, rebel));
  return {
    ...NOTHING,
    pupil: 1,
    pupilGap: Math.log(Math.max(3, Math.min(FAR, gap(situation, seat, leader)))),
    pupilHope: -Math.log(1 + Math.min(shared.roundsLeft, 30)),
  };
}

export function countFeatures(situation: Situation): PositionFeatures<Feature> {
  const { players, pupil, tapeLength } = situation.state;
  const run = Math.min(tapeLength, Math.max(0, tapeRun(situation)));
  const shared = {
    rebels: rebels(situation.state),
    steps: players.map((_, seat) => (seat === pupil ? FAR : Math.min(FAR, stepsToGo(situation, seat)))),
    roundsLeft: Math.max(0, roundsUntil(situation, 1)),
    trooperLands: at(trooperPath(situation, TROOPER_STEPS), TROOPER_STEPS).id,
  };
  const seats = players.map(({ left }, seat) => {
    if (left) return { ...NOTHING, left: 1 };
    return seat === pupil ? pupilFeatures(situation, seat, shared) : rebelFeatures(situation, seat, shared);
  });
  // Squared, so that the middle weights apply at about the alarm.
  return { stage: (run / tapeLength) ** 2, seats };
}
