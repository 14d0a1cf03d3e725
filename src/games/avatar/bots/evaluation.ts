import type { Outcome, Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { progress, symbolsOf } from "../rules/challenges.ts";
import { DESTRUCTION_PIECES, HOMETREE, type Pieces, POINTS_TO_WIN, territoryOf } from "../rules/pieces.ts";
import type { PublicState, Warrior } from "../rules/state.ts";
import { teamPoints } from "../rules/winning.ts";

const WIN = 20;

/** How much of a destruction piece a stack of 0, 1, 2 or 3 tokens stands for. */
const STACK_THREAT = [0, 0.05, 0.25, 0.6];

/** Each further card or Woodsprite is worth less: they are only useful in pairs. */
function diminishing(amount: number, first: number, decay: number): number {
  return (first * (1 - decay ** amount)) / (1 - decay);
}

function suppliesWorth(pieces: Pieces, warrior: Warrior): number {
  const powers = symbolsOf(pieces, warrior).length * 1.1;
  const supplies = diminishing(warrior.handSize, 0.26, 0.7) + diminishing(warrior.woodsprites, 0.24, 0.8);
  const usable = Math.min(warrior.handSize, warrior.woodsprites / 1.5) * 0.08;
  const gameLeft = Math.max(0.1, 1 - warrior.points / POINTS_TO_WIN);
  return powers * gameLeft + (supplies + usable) * (0.5 + gameLeft / 2);
}

/** The worth of standing within one move of a battle. */
function positionWorth(state: PublicState, pieces: Pieces, { place }: Warrior): number {
  const territory = territoryOf(pieces, place);
  const inReach = state.rda.filter(
    (_, space) => place === HOMETREE || territoryOf(pieces, space) === territory,
  );
  return Math.min(sum(inReach), 2) * 0.12;
}

function challengeWorth(state: PublicState, pieces: Pieces, warrior: Warrior): number {
  if (state.challenge === null) return 0;
  const { requirements } = at(pieces.challenges, state.challenge);
  const met = sum(requirements.map((requirement) => progress(state, pieces, warrior, requirement)));
  const needsTravel = requirements.some((requirement) =>
    "territory" in requirement
      ? requirement.territory !== territoryOf(pieces, warrior.place)
      : requirement.type === "visit-territories" || requirement.type === "battle-widely",
  );
  const readyToTravel = needsTravel && warrior.place === HOMETREE ? 0.15 : 0;
  return (0.75 * met) / requirements.length + readyToTravel;
}

/** From 0 to 1 or a little over: how near the Tree of Souls is to falling. */
export function treePressure(state: PublicState): number {
  const threat = sum(state.rda.map((stack) => at(STACK_THREAT, stack)));
  return (state.destruction + threat * 0.8) / DESTRUCTION_PIECES;
}

/** Other players' points count, because a token that lands by one of them can complete their Avatar card. */
function pointsWorth(state: PublicState, warrior: Warrior, rivals: Warrior[]): number {
  if (state.teamGoal !== null) return teamPoints(state);
  return warrior.points - sum(rivals.map(({ points }) => points)) / rivals.length;
}

function outcomeWorth({ teamGoal }: PublicState, { winners }: Outcome, seat: Seat): number {
  if (!winners.includes(seat)) return -WIN / 2;
  return teamGoal === null ? WIN / winners.length + WIN / 2 : teamGoal + WIN;
}

/** How good a position is for a seat, in points. A leader welcomes the Tree's fall, and the others fear it. */
export function evaluate(state: PublicState, pieces: Pieces, seat: Seat): number {
  const { outcome, warriors } = state;
  if (outcome) return outcomeWorth(state, outcome, seat);
  const warrior = at(warriors, seat);
  const rivals = warriors.filter((other) => other !== warrior && !other.resigned);
  const lead = warrior.points - Math.max(...rivals.map(({ points }) => points));
  const stake = state.teamGoal !== null ? -2 : Math.max(-1, Math.min(1, lead / 2 + 0.15));
  return (
    pointsWorth(state, warrior, rivals) +
    suppliesWorth(pieces, warrior) +
    positionWorth(state, pieces, warrior) +
    challengeWorth(state, pieces, warrior) +
    stake * Math.min(1, treePressure(state)) ** 3 * 1.5
  );
}
