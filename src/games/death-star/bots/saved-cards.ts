import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, range, sum } from "../../../engine/lists.ts";
import { silentStep } from "../../../engine/silent-step.ts";
import { dataCard, playData } from "../rules/cards.ts";
import { startChain } from "../rules/chains.ts";
import { answersTo } from "../rules/choices.ts";
import { perform } from "../rules/effects.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import { copyPublicState, playerAt } from "../rules/public-state.ts";
import type { Action, Situation, State } from "../rules/state.ts";
import type { Effect } from "../rules/vocabulary.ts";
import type { Judge } from "./judge.ts";

/** A card that draws another is tried on this many shuffles of the deck. */
const SHUFFLES = 4;
const ONLY_GAINS_TIME: Effect["type"][] = ["move", "jump", "for", "miss"];

interface Sampled extends Situation {
  state: State;
}

function chanceAfterPlaying(
  judge: Judge,
  sampled: Sampled,
  seat: Seat,
  card: string,
  chance: Chance,
): number {
  const { station, timed, state: before } = sampled;
  const { forceDeck, tape, nextCue, firstPick } = before;
  const hidden = { dataDeck: chance.shuffled(before.dataDeck), forceDeck, tape, nextCue, firstPick };
  const state = Object.assign(copyPublicState(before), hidden);
  const context = startChain({ state, station, timed, step: silentStep(chance, before.asked), chain: 0 });
  perform(context, seat, playData(context, seat, card, true));
  const [choice] = state.choices;
  const answers = choice?.seat === seat ? answersTo(context, choice) : [];
  return answers.length > 0
    ? Math.max(...judge.estimates(context, seat, answers))
    : at(judge.winChances(context), seat);
}

/** After the alarm no better moment will come. Before it, steps gained are often spent waiting at a tower. */
function isWorthKeeping(judge: Judge, sampled: Sampled, seat: Seat, card: string, chance: Chance): boolean {
  const { innerOpen, choices } = sampled.state;
  if (innerOpen) return false;
  if (choices.length > 0) return true;
  const { effects } = dataCard(sampled, card).outer;
  const isWaiting = !playerAt(sampled, seat).planted.slice(0, OUTER_EXPLOSIVES).includes(false);
  if (isWaiting && effects.every(({ type }) => ONLY_GAINS_TIME.includes(type))) return true;
  const draws = effects.some(({ type }) => type === "draw");
  const tries = range(draws ? SHUFFLES : 1).map(() => chanceAfterPlaying(judge, sampled, seat, card, chance));
  return sum(tries) / tries.length <= at(judge.winChances(sampled), seat);
}

/** The actions without the cards that are better saved for later. */
export function withoutSavedCards(
  judge: Judge,
  sampled: Sampled,
  seat: Seat,
  actions: Action[],
  chance: Chance,
): Action[] {
  return actions.filter(
    (action) => action.type !== "play" || !isWorthKeeping(judge, sampled, seat, action.card, chance),
  );
}
