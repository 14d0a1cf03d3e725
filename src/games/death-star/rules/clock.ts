import type { Seat } from "../../../engine/game.ts";
import { takeForcedSteps } from "./apply.ts";
import { waitingOn } from "./legal.ts";
import { playCue, endClips, upcomingCue } from "./cues.ts";
import type { RuleContext, Situation, State, PublicState } from "./state.ts";
import { playerAt } from "./public-state.ts";
import { passIdleTurn } from "./turns.ts";

const IDLE_TURN = 2000;
const BOT_PAUSE = 700;
const GRACE = 5000;

function idleEnds({ turn, choices }: PublicState): number {
  return turn.phase === "idle" && choices.length === 0 ? turn.began + IDLE_TURN : Infinity;
}

export function nextCue(state: State): number | null {
  if (state.outcome) return null;
  const clipEnds = state.clips.map(({ until }) => until ?? Infinity);
  const own = Math.max(Math.min(idleEnds(state), ...clipEnds), state.asked);
  return Math.min(state.zero + upcomingCue(state).at, own);
}

export function applyCue(context: RuleContext): void {
  const { state, step } = context;
  endClips(context);
  if (state.zero + upcomingCue(state).at <= step.now) playCue(context);
  else if (idleEnds(state) <= step.now) passIdleTurn(context);
  takeForcedSteps(context);
}

/** A bot spreads its roll and its move over its allowance. */
export function botActsAt(situation: Situation, seat: Seat): number {
  const { turn, choices, asked } = situation.state;
  if (turn.seat !== seat || choices.length > 0) return asked + BOT_PAUSE;
  const share = turn.phase === "move" ? 1 : 0.5;
  return Math.max(turn.began + playerAt(situation, seat).allowance * share, asked + BOT_PAUSE);
}

/** The Pupil, who gains by stalling, gets a shorter timer than a Rebel. */
export function deadline(situation: Situation, seat: Seat): number | null {
  const { turn, choices, asked, pupil } = situation.state;
  if (!waitingOn(situation).includes(seat)) return null;
  const { allowance } = playerAt(situation, seat);
  const time = (seat === pupil ? allowance : allowance * 2 + GRACE) + GRACE;
  return choices.length > 0 ? asked + time : Math.max(turn.began + time, asked + GRACE);
}
