// Cards of an owner's box that the vocabulary cannot say. The players read them, and choose the steps themselves.
import { at } from "../../../engine/lists.ts";
import type { StepReader } from "../../../engine/vocabulary.ts";
import { CANNOT_PLAY, REFUSALS } from "../text/refusals.ts";
import { actOutIfAble, pendingEffect } from "./cards.ts";
import { award } from "./challenges.ts";
import { obstacle } from "./effects.ts";
import type { Effect, Pieces } from "./pieces.ts";
import { emit } from "./reducer.ts";
import type { PublicState, RuleContext } from "./state.ts";

const MOST_STEPS = 8;

export function whyNotStep(
  state: PublicState,
  pieces: Pieces,
  step: ReturnType<StepReader<Effect>>,
): string | undefined {
  if (pendingEffect(state, pieces)?.type !== "manual") return REFUSALS.noStepWaiting;
  if ((state.pending?.taken ?? 0) >= MOST_STEPS) return REFUSALS.tooManySteps(MOST_STEPS);
  if (typeof step === "string") return step;
  const reason = obstacle(state, pieces, at(step.effects, 0));
  return reason && CANNOT_PLAY[reason](REFUSALS.thatStep, 0);
}

export function takeStep(context: RuleContext, phrase: string): void {
  const { pending, active } = context.state;
  const step = context.readStep?.(phrase);
  if (!pending || typeof step !== "object") return;
  const effect = at(step.effects, 0);
  emit(context, { type: "step-chosen", seat: active, words: step.words });
  pending.taken = (pending.taken ?? 0) + 1;
  if (!actOutIfAble(context, effect)) pending.chosen = effect;
}

/** Whether the active player may say that they have met the face-up Avatar card. It is not listed, so no bot does. */
export function mayClaim({ challenge, pending, outcome }: PublicState, pieces: Pieces): boolean {
  if (challenge === null || pending !== null || outcome !== null) return false;
  return at(pieces.challenges, challenge).requirements[0]?.type === "manual";
}

export function claim(context: RuleContext): void {
  const { challenge, active } = context.state;
  if (challenge !== null) award(context, active, challenge);
}
