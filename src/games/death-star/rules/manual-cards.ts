// Cards of an owner's box that the vocabulary cannot say. The players read them, and choose the steps themselves.
import type { Seat } from "../../../engine/game.ts";
import type { StepReader } from "../../../engine/vocabulary.ts";
import { REFUSALS } from "../text/refusals.ts";
import { isTurnFull } from "./chains.ts";
import { perform } from "./effects.ts";
import { ask } from "./public-state.ts";
import { emit } from "./reducer.ts";
import type { Choice, RuleContext, Situation } from "./state.ts";
import type { Effect } from "./vocabulary.ts";

export function whyNotStep(
  situation: Situation,
  seat: Seat,
  step: ReturnType<StepReader<Effect>>,
): string | undefined {
  const { choices, outcome } = situation.state;
  if (outcome || choices[0]?.kind !== "manual" || choices[0].seat !== seat) return REFUSALS.noStepWaiting;
  if (isTurnFull(situation.state)) return REFUSALS.noMoreSteps;
  return typeof step === "string" ? step : undefined;
}

/** The card is asked about again once the step, and any choice that it brings, is over. */
export function takeStep(context: RuleContext, choice: Choice, phrase: string): void {
  const step = context.readStep?.(phrase);
  if (choice.kind !== "manual" || typeof step !== "object") return;
  emit(context, { type: "step-chosen", seat: choice.seat, words: step.words });
  perform(context, choice.seat, step.effects);
  ask(context, choice.seat, { kind: "manual", text: choice.text }, choice.then);
}
