// A machine in A Phrygian: a bass that never leaves A under slow chords, then a ticking clock, then a racing figure.
import type { GameContext } from "../../../engine/game.ts";
import { beatsOf, chordPitch, inTurn, pitchOf, type Score, wander } from "../../../widgets/music/score.ts";
import type { Tone } from "../../../widgets/sound.ts";
import type { DeathStar, View } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { tapeProgress } from "../tape/progress.ts";

const LOW_A = 45;
const A_MINOR = [57, 60, 64];
const F_MAJOR = [57, 60, 65];
const D_MINOR = [57, 62, 65];
/** It grinds against the bass, and falls back a half step. */
const B_FLAT_MAJOR = [58, 62, 65];
const CALM = [A_MINOR, A_MINOR, F_MAJOR, F_MAJOR, A_MINOR, A_MINOR, D_MINOR, B_FLAT_MAJOR];
const TENSE = [A_MINOR, B_FLAT_MAJOR, A_MINOR, F_MAJOR, D_MINOR, B_FLAT_MAJOR];
/** Eighth notes. */
const BEATS = 8;

/** How much of the tape has run. */
export function tension(state: View, { pieces, options }: GameContext<DeathStar>, playTime: number): number {
  const situation = { state, station: stationOf(pieces), timed: options.pace !== "relaxed" };
  return tapeProgress(situation, playTime).progress;
}

export const music: Score = (bar, tension, random) => {
  const chord = inTurn(tension < 0.7 ? CALM : TENSE, bar);
  const beatLength = 0.46 - 0.25 * tension ** 2;
  const seconds = BEATS * beatLength;

  const bassRhythm = tension < 0.35 ? "x..x...." : tension < 0.7 ? "x..x..x." : "xxxxxxxx";
  const bass = beatsOf(bassRhythm).map(({ beat }): Tone => {
    const volume = (beat % 3 === 0 ? 0.12 : 0.07) * (1 + 0.5 * tension);
    return { wave: "sawtooth", pitch: pitchOf(LOW_A), delay: beat * beatLength, length: 0.6, volume };
  });
  const pad = chord.map((note): Tone => {
    const volume = 0.045 + 0.02 * tension;
    return { wave: "triangle", pitch: pitchOf(note), attack: seconds * 0.5, length: seconds * 1.5, volume };
  });
  const ticks = beatsOf(tension < 0.35 ? "" : "x.x.x.x.").map(({ beat }): Tone => {
    const pitch = beat % 4 === 0 ? 2400 : 1800;
    return { wave: "noise", pitch, delay: beat * beatLength, length: 0.04, volume: 0.25 * tension };
  });
  const nextSignal = wander(4, random);
  const signalRhythm = tension < 0.7 ? inTurn(["", "..x...x."], bar) : "xxxxxxxx";
  const signals = beatsOf(signalRhythm).map(({ beat }): Tone => {
    const pitch = chordPitch(chord, nextSignal());
    return { wave: "square", pitch, delay: beat * beatLength, length: 0.35, volume: 0.02 + 0.02 * tension };
  });
  return { seconds, tones: [...bass, ...pad, ...ticks, ...signals] };
};
