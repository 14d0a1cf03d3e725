import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import { completeChallenges } from "./challenges.ts";
import { actOut, isCondition, obstacle, targets } from "./effects.ts";
import { type Effect, HOMETREE, type Pieces, type Place, powerOf } from "./pieces.ts";
import { activeWarrior, type Play, type Scene } from "./state.ts";

/** The effect that the active player must aim or roll for. */
export function pendingEffect({ pending }: Scene, pieces: Pieces): Effect | null {
  return pending && at(at(pieces.cards, pending.card).effects, pending.step);
}

/** Why the active player cannot play this card now, if they cannot. */
export function cardObjection(scene: Scene, pieces: Pieces, card: number): string | undefined {
  const { name, cost, effects } = at(pieces.cards, card);
  const { woodsprites } = activeWarrior(scene);
  if (cost > woodsprites) return `${name} costs ${count(cost, "Woodsprite")}, and you have ${woodsprites}.`;
  // The cost is paid first, so the effects find it in the pool.
  const afterPaying = { ...scene, pool: scene.pool + cost };
  for (const effect of effects) {
    // A second die only prepares for what follows it, so that is what must be possible.
    if (effect.type === "second-die" && effect !== effects.at(-1)) continue;
    const reason = obstacle(afterPaying, pieces, effect);
    if (reason !== undefined) return `${name} cannot be played now: ${reason}.`;
    if (!isCondition(effect)) break;
  }
  return undefined;
}

export function discardPending({ state }: Play): void {
  if (state.pending) state.discards.push(state.pending.card);
  state.pending = null;
}

/** Acts out effects from left to right, as far as the next one that needs the player. */
function continueAssist(play: Play, card: number, firstStep: number): void {
  const { state, pieces } = play;
  const { effects } = at(pieces.cards, card);
  for (let step = firstStep; step < effects.length && state.outcome === null; step++) {
    const effect = at(effects, step);
    state.pending = { card, step };
    if (obstacle(state, pieces, effect) !== undefined) {
      if (isCondition(effect)) break;
      continue;
    }
    const spaces = targets(state, pieces, effect) ?? [];
    if (spaces.length > 1 || effect.type === "battle" || effect.type === "invade") return;
    actOut(play, effect, spaces[0] ?? HOMETREE);
    completeChallenges(play);
  }
  discardPending(play);
}

/** Carries on once the player has rolled, or chosen `target`. */
export function resumeAssist(play: Play, target: Place): void {
  const { pending } = play.state;
  const effect = pendingEffect(play.state, play.pieces);
  if (pending === null || effect === null) return;
  actOut(play, effect, target);
  completeChallenges(play);
  continueAssist(play, pending.card, pending.step + 1);
}

export function playCard(play: Play, card: number): void {
  const { state, pieces, turn } = play;
  const warrior = activeWarrior(state);
  const hand = at(state.hands, state.active);
  const kind = at(pieces.cards, card);
  hand.splice(hand.indexOf(card), 1);
  warrior.handSize -= 1;
  warrior.woodsprites -= kind.cost;
  state.pool += kind.cost;
  warrior.deeds.cardsPlayed += 1;
  turn.emit({ type: "card-played", seat: state.active, card });
  if (powerOf(kind) === null) state.pending = { card, step: 0 };
  else warrior.powers.push(card);
  completeChallenges(play);
  if (state.pending) continueAssist(play, card, 0);
}
