import { clamp } from "../../../bots/arithmetic.ts";
import type { CountablePosition, Features } from "../../../bots/evaluation.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { symbolsOf } from "../rules/challenges.ts";
import { HOMETREE, type Pieces, POINTS_TO_WIN, territoryOf } from "../rules/pieces.ts";
import { rdaOn, type State } from "../rules/state.ts";
import { countChallenge } from "./challenge-features.ts";
import { treePressure } from "./evaluation.ts";
import { handCounter } from "./hand-features.ts";

/** Where the RDA tokens are. */
interface Invasion {
  tokensIn: number[];
  tallestIn: number[];
  tokens: number;
  tallest: number;
}

function invasionOf({ rda }: State, { territories, spaces }: Pieces): Invasion {
  const invasion = {
    tokensIn: territories.map(() => 0),
    tallestIn: territories.map(() => 0),
    tokens: 0,
    tallest: 0,
  };
  for (let space = 0; space < rda.length; space++) {
    const stack = rda[space] ?? 0;
    if (stack === 0) continue;
    const { territory } = at(spaces, space);
    invasion.tokensIn[territory] = (invasion.tokensIn[territory] ?? 0) + stack;
    invasion.tallestIn[territory] = Math.max(invasion.tallestIn[territory] ?? 0, stack);
    invasion.tokens += stack;
    invasion.tallest = Math.max(invasion.tallest, stack);
  }
  return invasion;
}

function turnsAway({ active, warriors }: State, seat: Seat): number {
  return (seat - active + warriors.length) % warriors.length;
}

/** `danger` is how near the Tree is to falling, from 0 to 1. */
function countRace(state: State, seat: Seat, danger: number, features: Features): void {
  const { warriors } = state;
  const { points } = at(warriors, seat);
  let rivalPoints = 0;
  for (let other = 0; other < warriors.length; other++) {
    if (other !== seat) rivalPoints = Math.max(rivalPoints, warriors[other]?.points ?? 0);
  }
  const lead = clamp(points - rivalPoints, -4, 4);
  features.add("points", points / 3 - 1);
  features.add("lead", lead / 2);
  features.flag("onePointShort", points === POINTS_TO_WIN - 1);
  features.flag("twoPointsShort", points === POINTS_TO_WIN - 2);
  features.add("treeInDanger", danger);
  features.add("leadAsTreeFalls", (lead / 2) * danger);
  features.add("aheadAsTreeFalls", Math.sign(lead) * danger);
  features.add("morePlayers", (warriors.length - 2) / 2);
  features.add("movesSoon", 1 - turnsAway(state, seat) / (warriors.length - 1));
}

function countPlace(state: State, pieces: Pieces, seat: Seat, invasion: Invasion, features: Features): void {
  const { warriors } = state;
  const { place } = at(warriors, seat);
  const territory = territoryOf(pieces, place);
  const inReach = territory === null ? invasion.tokens : (invasion.tokensIn[territory] ?? 0);
  let [rivalsHere, rivalsFirst] = [0, 0];
  for (let other = 0; other < warriors.length; other++) {
    if (other === seat) continue;
    const theirs = territoryOf(pieces, at(warriors, other).place);
    const isFirst = turnsAway(state, other) < turnsAway(state, seat);
    if (theirs === territory) rivalsHere += 1;
    if (isFirst && (theirs === territory || theirs === null)) rivalsFirst += 1;
  }
  features.flag("atHome", territory === null);
  features.flag("rdaInReach", inReach > 0);
  features.flag("rdaLeftInReach", inReach > rivalsFirst);
  features.add("rdaOnBoard", Math.min(invasion.tokens, 8) / 4);
  features.flag("stackOnBoard", invasion.tallest > 1);
  if (territory === null) return;
  features.flag("twoRdaInTerritory", inReach > 1);
  features.add("moreRdaInTerritory", clamp(inReach - 2, 0, 3) / 2);
  features.add("stackInTerritory", Math.max(0, (invasion.tallestIn[territory] ?? 0) - 1));
  features.add("rivalsInTerritory", rivalsHere);
  features.flag("rdaHere", rdaOn(state, place) > 0);
}

/** What is left of the turn that is under way. */
function countTurn(state: State, pieces: Pieces, hitChance: number, features: Features): void {
  const { place } = at(state.warriors, state.active);
  const hitNow = rdaOn(state, place) > 0 ? hitChance : 0;
  const pending = state.pending && at(pieces.cards, state.pending.card).effects.slice(state.pending.step);
  features.flag("hasInvaded", state.phase !== "invasion");
  features.flag("hasMoved", state.phase === "action");
  features.add("battleToCome", state.phase === "action" ? hitNow : 0);
  features.flag("secondDie", state.secondDie);
  if (!pending) return;
  features.add("cardBattleToCome", pending.some(({ type }) => type === "battle") ? hitChance : 0);
  features.flag(
    "cardDefeatToCome",
    pending.some(({ type }) => type === "defeat"),
  );
  features.flag(
    "cardMoveToCome",
    pending.some(({ type }) => type === "go"),
  );
  features.flag(
    "cardGainToCome",
    pending.some(({ type }) => type === "gain"),
  );
}

/** Reads a state at any point of a turn. */
export function positionReader(pieces: Pieces): (state: State) => CountablePosition {
  const countHand = handCounter(pieces);

  function hitChanceWith(symbols: number[]): number {
    let hits = 0;
    for (const face of pieces.battleDie) {
      if (typeof face === "number" ? symbols.includes(face) : face === "explosion") hits += 1;
    }
    return hits / pieces.battleDie.length;
  }

  function count(state: State, seat: Seat, invasion: Invasion, danger: number, features: Features): void {
    const warrior = at(state.warriors, seat);
    const { woodsprites, place } = warrior;
    const symbols = symbolsOf(pieces, warrior);
    const hitChance = hitChanceWith(symbols);
    const { tallestIn } = invasion;
    const tallestInReach =
      place === HOMETREE ? invasion.tallest : at(tallestIn, at(pieces.spaces, place).territory);
    countRace(state, seat, danger, features);
    countPlace(state, pieces, seat, invasion, features);
    countHand(at(state.hands, seat), symbols, woodsprites, features);
    countChallenge(state, pieces, { warrior, tallestIn, tallestInReach, hitChance }, features);
    features.add("hitChance", (hitChance - 0.5) * 4);
    features.add("woodsprites", Math.min(woodsprites, 8) / 3);
    features.flag("noWoodsprites", woodsprites === 0);
    features.flag("oneWoodsprite", woodsprites === 1);
    if (seat === state.active) countTurn(state, pieces, hitChance, features);
  }

  return (state) => {
    let top = 0;
    for (const { points } of state.warriors) top = Math.max(top, points);
    const pressure = Math.min(1, treePressure(state));
    const invasion = invasionOf(state, pieces);
    return {
      progress: Math.max(top / (POINTS_TO_WIN - 1), pressure),
      playing: state.warriors.map(({ resigned }) => !resigned),
      count(seat, features) {
        count(state, seat, invasion, pressure * pressure * pressure * pressure, features);
      },
    };
  };
}
