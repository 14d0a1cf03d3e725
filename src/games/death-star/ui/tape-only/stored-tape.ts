import * as z from "zod/mini";
import { forget, recall, remember } from "../../../../widgets/storage.ts";
import { CUE_KINDS } from "../../tape/cue.ts";

// The tape in the machine is kept in the browser, so that a reload or a step back does not lose it.

const CASSETTE = "death-star.tape";
const POSITION = "death-star.tape-position";

const cue = z.object({ at: z.number(), kind: z.enum(CUE_KINDS), text: z.string() });
const cassette = z.object({ tape: z.array(cue).check(z.minLength(1)), planet: z.string() });

export type StoredCue = z.output<typeof cue>;
export type Cassette = z.output<typeof cassette>;

export function storedCassette(): Cassette | undefined {
  return recall(CASSETTE, cassette);
}

export function insertCassette(inserted: Cassette): void {
  forget(POSITION);
  remember(CASSETTE, inserted);
}

export function eject(): void {
  forget(CASSETTE);
  forget(POSITION);
}

/** In milliseconds from the start signal. */
export function storedPosition(): number | undefined {
  return recall(POSITION, z.number());
}

export function storePosition(time: number): void {
  remember(POSITION, time);
}
