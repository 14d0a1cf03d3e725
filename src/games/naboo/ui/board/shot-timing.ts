import { lastFrame, type Recording } from "../../physics/recording.ts";
import type { Event, EventOf } from "../../rules/state.ts";

export type Shot = EventOf<"wall-shot" | "launch-shot">;

export function isShot<Given extends Event>(event: Given): event is Given & Shot {
  return event.type === "wall-shot" || event.type === "launch-shot";
}

/** From 0 to 1, starting and ending gently. */
export function eased(progress: number): number {
  const share = Math.min(1, Math.max(0, progress));
  return share ** 2 * (3 - 2 * share);
}

/** The share of a bot's shot that its catapult takes to turn and draw back. A person has done that already. */
export const WIND_UP = 0.32;

/** How far the shot itself has been shown, once any wind-up is taken off. */
export function afterWindUp(progress: number, windsUp: boolean): number {
  return windsUp ? Math.max(0, (progress - WIND_UP) / (1 - WIND_UP)) : progress;
}

/** The share of a shot's showing that the arm takes to swing. */
export const SWING = 0.06;

/** A real shot is over in under a second, so this many keyframes are stretched to fill the showing. */
export const SLOWED_FRAMES = { "wall-shot": 30, "launch-shot": 44 };
const REPLAY = { before: 4, frames: 20 };

/** The keyframe on show. A long roll at the end is hurried, so that the shot still fits. */
export function frameAt({ type, film: recording }: Shot, progress: number): number {
  const share = Math.max(0, (progress - SWING) / (1 - SWING));
  const slowed = SLOWED_FRAMES[type];
  return slowed * share + Math.max(0, lastFrame(recording) - slowed) * share ** 5;
}

/** The slow replay starts just before the first figure is struck. */
export function replayFrameAt(recording: Recording, progress: number): number {
  return Math.min(...recording.figures.map(({ from }) => from)) - REPLAY.before + REPLAY.frames * progress;
}
