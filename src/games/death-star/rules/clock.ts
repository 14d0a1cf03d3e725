import type { Seat } from "../../../engine/game.ts";
import { settle, waitingOn } from "./flow.ts";
import { airCue, endClips, upcoming } from "./cues.ts";
import type { Play, Scene, State, Table } from "./state.ts";
import { playerAt } from "./public-state.ts";
import { passIdleTurn } from "./turns.ts";

const IDLE_TURN = 2000;
const BOT_PAUSE = 700;
const GRACE = 5000;

function idleEnds({ turn, choices }: Table): number {
  return turn.phase === "idle" && choices.length === 0 ? turn.began + IDLE_TURN : Infinity;
}

export function nextCue(state: State): number | null {
  if (state.outcome) return null;
  const clipEnds = state.clips.map(({ until }) => until ?? Infinity);
  const own = Math.max(Math.min(idleEnds(state), ...clipEnds), state.asked);
  return Math.min(state.zero + upcoming(state).at, own);
}

export function applyCue(play: Play): void {
  const { state, turn } = play;
  endClips(play);
  if (state.zero + upcoming(state).at <= turn.now) airCue(play);
  else if (idleEnds(state) <= turn.now) passIdleTurn(play);
  settle(play);
}

/** A bot spreads its roll and its move over its allowance. */
export function botActsAt(scene: Scene, seat: Seat): number {
  const { turn, choices, asked } = scene.state;
  if (turn.seat !== seat || choices.length > 0) return asked + BOT_PAUSE;
  const share = turn.phase === "move" ? 1 : 0.5;
  return Math.max(turn.began + playerAt(scene, seat).allowance * share, asked + BOT_PAUSE);
}

/** The Pupil, who gains by stalling, gets a shorter timer than a Rebel. */
export function deadline(scene: Scene, seat: Seat): number | null {
  const { turn, choices, asked, pupil } = scene.state;
  if (!waitingOn(scene).includes(seat)) return null;
  const { allowance } = playerAt(scene, seat);
  const time = (seat === pupil ? allowance : allowance * 2 + GRACE) + GRACE;
  return choices.length > 0 ? asked + time : Math.max(turn.began + time, asked + GRACE);
}
