// A forest at night, in D Dorian and six-eight time: plucked notes and a flute, joined by drums as the Tree burns.
import { range, sum } from "../../../engine/lists.ts";
import { beatsOf, chordPitch, inTurn, type Score, wander } from "../../../widgets/music/score.ts";
import type { Tone } from "../../../widgets/sound.ts";
import { DESTRUCTION_PIECES, POINTS_TO_WIN, RDA_TO_ATTACK_TREE } from "../rules/pieces.ts";
import type { View } from "../rules/state.ts";

const D_MINOR = [62, 65, 69];
const F_MAJOR = [60, 65, 69];
const C_MAJOR = [60, 64, 67];
const G_MAJOR = [59, 62, 67];
const A_MINOR = [57, 60, 64];
const CALM = [D_MINOR, F_MAJOR, C_MAJOR, G_MAJOR, D_MINOR, F_MAJOR, G_MAJOR, A_MINOR];
const TENSE = [D_MINOR, D_MINOR, C_MAJOR, A_MINOR];
const FLUTE_RHYTHMS = ["x.....x..x..", "x..x..x.....", "x........x..", "x..........."];
const BEATS = 12;

/** The Tree's damage counts most, then spaces that are one token from harming it, and a warrior near the win. */
export function tension({ destruction, rda, warriors, teamGoal }: View): number {
  const threats = rda.filter((tokens) => tokens === RDA_TO_ATTACK_TREE - 1).length;
  const danger = (destruction + Math.min(1, threats / 3)) / DESTRUCTION_PIECES;
  const points = warriors.map((warrior) => warrior.points);
  const nearness = teamGoal === null ? Math.max(...points) / POINTS_TO_WIN : sum(points) / teamGoal;
  return Math.min(1, Math.max(danger, 0.8 * nearness ** 2));
}

export const music: Score = (bar, tension, random) => {
  const chord = inTurn(tension < 0.6 ? CALM : TENSE, bar);
  const beatLength = 0.34 - 0.13 * tension;
  const seconds = BEATS * beatLength;

  const pad = [-3, -2, -1].map((step): Tone => {
    const pitch = chordPitch(chord, step);
    return { wave: "triangle", pitch, attack: seconds * 0.35, length: seconds * 1.6, volume: 0.05 };
  });
  const nextPluck = wander(2, random);
  const plucks = range(BEATS)
    .filter((beat) => beat % 3 === 0 || random() < 0.2 + 0.6 * tension)
    .map((beat): Tone => {
      const pitch = chordPitch(chord, nextPluck());
      return { wave: "sine", pitch, delay: beat * beatLength, length: 0.9, volume: 0.09 };
    });
  const nextFluteNote = wander(4, random);
  const fluteRhythm = bar % 8 < 4 ? "" : inTurn(FLUTE_RHYTHMS, bar);
  const flute = beatsOf(fluteRhythm).map(({ beat, beats }): Tone => {
    const pitch = chordPitch(chord, nextFluteNote());
    const length = beats * beatLength + 0.8;
    return { wave: "triangle", pitch, delay: beat * beatLength, attack: 0.2, length, volume: 0.06 };
  });
  const drumRhythm = tension < 0.3 ? "" : tension < 0.7 ? "x.....x..x.." : "x.xx.xx.xxxx";
  const drums = beatsOf(drumRhythm).map(({ beat }): Tone => {
    const pitch = beat % 6 === 0 ? 130 : 210;
    const volume = 0.25 * tension;
    return { wave: "sine", pitch, slideTo: pitch / 2, delay: beat * beatLength, length: 0.3, volume };
  });
  return { seconds, tones: [...pad, ...plucks, ...flute, ...drums] };
};
