import { at } from "../../../engine/lists.ts";
import { CANNOT_PLAY, type Obstacle, REFUSALS } from "../text/refusals.ts";
import { completeChallenges, symbolsOf } from "./challenges.ts";
import { actOut, isCondition, obstacle, targets } from "./effects.ts";
import { type Effect, HOMETREE, type Pieces, type Place, powerOf, type TerritoryCard } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { activeWarrior, type PublicState, type RuleContext, type Warrior } from "./state.ts";

/** The effect that the active player must aim or roll for. */
export function pendingEffect({ pending }: PublicState, pieces: Pieces): Effect | null {
  return pending && (pending.chosen ?? at(at(pieces.cards, pending.card).effects, pending.step));
}

/** The effect that keeps a card from being played once it is paid for, with the reason. */
function firstObstacle(
  state: PublicState,
  pieces: Pieces,
  { cost, effects }: TerritoryCard,
): { effect: Effect; reason: Obstacle } | undefined {
  for (const effect of effects) {
    // A second die only prepares for what follows it, so that is what must be possible.
    if (effect.type === "second-die" && effect !== effects.at(-1)) continue;
    // The cost is paid first, so the card finds it in the pool.
    const reason = effect.type === "gain" && cost > 0 ? undefined : obstacle(state, pieces, effect);
    if (reason !== undefined) return { effect, reason };
    if (!isCondition(effect)) break;
  }
  return undefined;
}

export function canPlay(state: PublicState, pieces: Pieces, card: number): boolean {
  const kind = at(pieces.cards, card);
  return kind.cost <= activeWarrior(state).woodsprites && firstObstacle(state, pieces, kind) === undefined;
}

/** Why the active player cannot play this card now, if they cannot. */
export function whyNotPlay(state: PublicState, pieces: Pieces, card: number): string | undefined {
  const kind = at(pieces.cards, card);
  const { name, cost } = kind;
  const { woodsprites } = activeWarrior(state);
  if (cost > woodsprites) return REFUSALS.tooCostly(name, cost, woodsprites);
  const found = firstObstacle(state, pieces, kind);
  return found && CANNOT_PLAY[found.reason](name, "amount" in found.effect ? found.effect.amount : 0);
}

/** Whether the active player could play a card, as far as the others can tell. */
export function mightPlayCard(state: PublicState, pieces: Pieces): boolean {
  const { handSize, woodsprites } = activeWarrior(state);
  return handSize > 0 && pieces.cards.some(({ cost }) => cost <= woodsprites);
}

/** A second Power card with one symbol is legal, but adds nothing. */
export function isSparePower(pieces: Pieces, warrior: Warrior, card: number): boolean {
  const symbol = powerOf(at(pieces.cards, card));
  return symbol !== null && symbolsOf(pieces, warrior).includes(symbol);
}

export function discardPending({ state }: RuleContext): void {
  if (state.pending) state.discards.push(state.pending.card);
  state.pending = null;
}

/** Acts out an effect, unless it must wait for the player to aim or roll. Answers whether it is done. */
export function actOutIfAble(context: RuleContext, effect: Effect): boolean {
  const spaces = targets(context.state, context.pieces, effect) ?? [];
  if (spaces.length > 1 || ["battle", "invade", "manual"].includes(effect.type)) return false;
  actOut(context, effect, spaces[0] ?? HOMETREE);
  completeChallenges(context);
  return true;
}

/** Acts out effects from left to right, as far as the next one that needs the player. */
function continueAssist(context: RuleContext, card: number, firstIndex: number): void {
  const { state, pieces } = context;
  const { effects } = at(pieces.cards, card);
  for (let index = firstIndex; index < effects.length && state.outcome === null; index++) {
    const effect = at(effects, index);
    state.pending = { card, step: index };
    if (obstacle(state, pieces, effect) !== undefined) {
      if (isCondition(effect)) break;
      continue;
    }
    if (!actOutIfAble(context, effect)) return;
  }
  discardPending(context);
}

/** Carries on once the player has rolled, or chosen `target`. */
export function resumeAssist(context: RuleContext, target: Place): void {
  const { pending } = context.state;
  const effect = pendingEffect(context.state, context.pieces);
  if (pending === null || effect === null) return;
  actOut(context, effect, target);
  completeChallenges(context);
  if (pending.chosen) delete pending.chosen;
  else continueAssist(context, pending.card, pending.step + 1);
}

export function playCard(context: RuleContext, card: number): void {
  const { state, pieces } = context;
  const hand = at(state.hands, state.active);
  hand.splice(hand.indexOf(card), 1);
  emit(context, { type: "card-played", seat: state.active, card });
  if (powerOf(at(pieces.cards, card)) === null) state.pending = { card, step: 0 };
  completeChallenges(context);
  if (state.pending) continueAssist(context, card, 0);
}
