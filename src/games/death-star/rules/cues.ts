import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { CLIP_WINDOW, type Cue } from "../tape/cue.ts";
import { mayReact } from "./cards.ts";
import { startChain } from "./chains.ts";
import { callPupil } from "./combat.ts";
import { perform } from "./effects.ts";
import { emit } from "./reducer.ts";
import { seatsIn } from "./roles.ts";
import type { RuleContext, Situation, State } from "./state.ts";
import { release } from "./stormtrooper.ts";
import { seatsFrom } from "./public-state.ts";
import { destroyPlanet } from "./winning.ts";

export function upcomingCue(state: State): Cue {
  return at(state.tape, state.nextCue);
}

function applyCueKind(context: RuleContext, { kind, symbol, lasts = CLIP_WINDOW }: Cue): void {
  const { state, step, timed } = context;
  if (kind === "escape") for (const seat of seatsFrom(state, state.holder)) release(context, seat);
  if (kind === "memory")
    emit(context, { type: "clip-shown", symbol, until: timed ? step.now + lasts : null });
  if (kind === "alarm") emit(context, { type: "inner-opened" });
  if (kind === "pupil") callPupil(context);
  if (kind === "destruction") destroyPlanet(context);
}

/** Plays the next cue. Its orders fall on the player it names, or else on the die holder. */
export function playCue(context: RuleContext): void {
  const { state } = context;
  const cue = upcomingCue(state);
  const { kind, text, symbol, who } = cue;
  const subjects = seatsIn(context, who ?? "holder", state.holder);
  const seat = who !== null && subjects.length === 1 ? at(subjects, 0) : null;
  state.nextCue += 1;
  emit(context, { type: context.timed ? "interrupted" : "aired", kind, text, symbol, seat });
  applyCueKind(context, cue);
  for (const subject of subjects) perform(startChain(context), subject, cue.effects);
}

export function skipIntro(context: RuleContext): void {
  const { state } = context;
  state.nextCue = state.tape.findIndex(({ kind }) => kind === "start");
  state.zero = context.step.now;
  playCue(context);
}

/** Without a wall clock, the seats that a Memory Bank clip is waiting for. */
export function awaitedForClip(situation: Situation): Seat[] {
  if (situation.timed || situation.state.clips.length === 0) return [];
  return seatsFrom(situation.state, 0).filter((seat) => mayReact(situation, seat));
}

export function endClips(context: RuleContext): void {
  for (const { symbol, until } of context.state.clips) {
    if (until === null || until <= context.step.now) emit(context, { type: "clip-ended", symbol });
  }
}
