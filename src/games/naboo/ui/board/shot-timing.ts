import { lastFrame, type Recording } from "../../physics/recording.ts";
import type { Event, EventOf } from "../../rules/state.ts";

export type Shot = EventOf<"wall-shot" | "launch-shot">;

export function isShot<Given extends Event>(event: Given): event is Given & Shot {
  return event.type === "wall-shot" || event.type === "launch-shot";
}

/** The share of a shot's showing that the arm takes to swing. */
export const SWING = 0.06;

/** A real shot is over in under a second, so this many keyframes are stretched to fill the showing. */
const SLOWED_FRAMES = { "wall-shot": 30, "launch-shot": 44 };
const REPLAY = { before: 4, frames: 24 };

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
