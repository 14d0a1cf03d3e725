import * as z from "zod/mini";
import { forget, recall, remember } from "../../../../widgets/storage.ts";
import { CUE_KINDS } from "../../tape/cue.ts";

// The tape being played is kept in the browser, so that a reload or a step back does not lose it.

const TAPE = "death-star.tape";
const TIME = "death-star.tape-situation";

const cue = z.object({ at: z.number(), kind: z.enum(CUE_KINDS), text: z.string() });
const storedTape = z.object({ tape: z.array(cue).check(z.minLength(1)), planet: z.string() });

export type StoredCue = z.output<typeof cue>;
export type StoredTape = z.output<typeof storedTape>;

export function loadTape(): StoredTape | undefined {
  return recall(TAPE, storedTape);
}

export function saveTape(tape: StoredTape): void {
  forget(TIME);
  remember(TAPE, tape);
}

export function discardTape(): void {
  forget(TAPE);
  forget(TIME);
}

/** In milliseconds from the start signal. */
export function loadTime(): number | undefined {
  return recall(TIME, z.number());
}

export function saveTime(time: number): void {
  remember(TIME, time);
}

const VIDEO_TIME = "death-star.video-time";

/** In seconds: where the video of this name stood, if it was the last to be played. */
export function loadVideoTime(name: string): number {
  const stored = recall(VIDEO_TIME, z.object({ name: z.string(), seconds: z.number() }));
  return stored?.name === name ? stored.seconds : 0;
}

export function saveVideoTime(name: string, seconds: number): void {
  remember(VIDEO_TIME, { name, seconds });
}
