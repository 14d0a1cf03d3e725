import { at } from "../../engine/lists.ts";
import type { Tone } from "../sound.ts";

/** Each tone's `delay` counts from the start of the bar. A tone may ring on into the next. */
interface Bar {
  seconds: number;
  tones: Tone[];
}

/** Writes a game's music one bar at a time. `tension` and what `random` answers are from 0 to 1. */
export type Score = (bar: number, tension: number, random: () => number) => Bar;

/** MIDI note numbers, rising within one octave. Middle C is 60. */
export type Chord = number[];

export function pitchOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** The pitch of a chord's notes, counted from 0 and on through the octaves above and below. */
export function chordPitch(chord: Chord, step: number): number {
  const octave = Math.floor(step / chord.length);
  return pitchOf(at(chord, step - octave * chord.length) + 12 * octave);
}

/** The item for this bar, from a list that repeats. */
export function inTurn<Item>(items: Item[], bar: number): Item {
  return at(items, bar % items.length);
}

/** The beats on which a rhythm such as `x..x.x` sounds, and for how many beats each lasts. */
export function beatsOf(rhythm: string): { beat: number; beats: number }[] {
  return [...rhythm.matchAll(/x\.*/g)].map((found) => ({ beat: found.index, beats: found[0].length }));
}

/** Answers a function that wanders up and down a chord, one step at a time, within two steps of `start`. */
export function wander(start: number, random: () => number): () => number {
  let step = start;
  return () => {
    const direction = random() < 0.5 ? -1 : 1;
    step += Math.abs(step + direction - start) > 2 ? -direction : direction;
    return step;
  };
}
