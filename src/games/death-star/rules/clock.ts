import type { Seat } from "../../../engine/game.ts";
import { takeForcedSteps } from "./apply.ts";
import { waitingOn } from "./legal.ts";
import { playCue, endClips, upcomingCue } from "./cues.ts";
import type { RuleContext, Situation, State, PublicState } from "./state.ts";
import { playerAt } from "./public-state.ts";
import { dueAt, usualTurn } from "./tape-fit.ts";
import { passIdleTurn } from "./turns.ts";

const IDLE_TURN = 2000;
const BOT_PAUSE = 700;
const GRACE = 5000;
/** For a card that the players carry out, whose steps are looked up in a menu. */
const TO_CHOOSE_A_STEP = 90_000;

function idleEnds(state: PublicState): number {
  const { turn, choices } = state;
  if (turn.phase !== "idle" || choices.length > 0) return Infinity;
  return turn.began + Math.min(IDLE_TURN, playerAt({ state }, turn.seat).allowance);
}

export function nextCue(state: State): number | null {
  if (state.outcome) return null;
  const clipEnds = state.clips.map(({ until }) => until ?? Infinity);
  const own = Math.max(Math.min(idleEnds(state), ...clipEnds), state.asked);
  return Math.min(dueAt(state, upcomingCue(state)), own);
}

export function applyCue(context: RuleContext): void {
  const { state, step } = context;
  endClips(context);
  if (dueAt(state, upcomingCue(state)) <= step.now) playCue(context);
  else if (idleEnds(state) <= step.now) passIdleTurn(context);
  takeForcedSteps(context);
}

/** A bot spreads its roll and its move over its allowance. */
export function botActsAt(situation: Situation, seat: Seat): number {
  const { turn, choices, asked } = situation.state;
  const { allowance } = playerAt(situation, seat);
  const afterPause = asked + Math.min(BOT_PAUSE, allowance / 2);
  if (turn.seat !== seat || choices.length > 0) return afterPause;
  const share = turn.phase === "move" ? 1 : 0.5;
  return Math.max(turn.began + allowance * share, afterPause);
}

/** The Pupil, who gains by stalling, gets a shorter timer than a Rebel. It allows for one who was always slow. */
export function deadline(situation: Situation, seat: Seat): number | null {
  const { turn, choices, asked, pupil } = situation.state;
  if (!waitingOn(situation).includes(seat)) return null;
  const { allowance } = playerAt(situation, seat);
  const forRebel = allowance * 2 + GRACE;
  const forPupil = Math.min(allowance * 2, Math.max(allowance, usualTurn(situation.state, seat)));
  const time = (seat === pupil ? forPupil : forRebel) + GRACE;
  if (choices[0]?.kind === "manual") return asked + Math.max(time, TO_CHOOSE_A_STEP);
  return choices.length > 0 ? asked + time : Math.max(turn.began + time, asked + GRACE);
}
