// A toy soldiers' march in F major. As one army nears the win it quickens, gains a snare and turns to D minor.
import type { GameContext } from "../../../engine/game.ts";
import { beatsOf, chordPitch, inTurn, type Score, wander } from "../../../widgets/music/score.ts";
import type { Tone } from "../../../widgets/sound.ts";
import { army, captives, zonesHeld } from "../rules/armies.ts";
import { SIDES } from "../rules/pieces.ts";
import type { Naboo, State } from "../rules/state.ts";

const F_MAJOR = [53, 57, 60];
const B_FLAT_MAJOR = [58, 62, 65];
const C_MAJOR = [60, 64, 67];
const D_MINOR = [50, 53, 57];
const G_MINOR = [55, 58, 62];
const A_MINOR = [57, 60, 64];
const CALM = [F_MAJOR, F_MAJOR, B_FLAT_MAJOR, C_MAJOR, F_MAJOR, D_MINOR, G_MINOR, C_MAJOR];
const TENSE = [D_MINOR, D_MINOR, B_FLAT_MAJOR, C_MAJOR, D_MINOR, G_MINOR, B_FLAT_MAJOR, A_MINOR];
const HORN_RHYTHMS = ["x..xx...x...x...", "x.....x.x.......", "x..xx..xx...x...", "x..............."];
/** Sixteenth notes. */
const BEATS = 16;

/** How near either side is to holding every zone, or to losing every figure. */
export function tension({ squares }: State, { pieces }: GameContext<Naboo>): number {
  const shares = SIDES.flatMap((side) => [
    zonesHeld(pieces, squares, side) / pieces.zones.length,
    captives(pieces, squares, side).length / army(pieces, side).length,
  ]);
  return Math.min(1, 1.2 * Math.max(...shares));
}

export const music: Score = (bar, tension, random) => {
  const chord = inTurn(tension < 0.65 ? CALM : TENSE, bar);
  const beatLength = 60 / (88 + 40 * tension) / 4;

  const bass = beatsOf(tension < 0.65 ? "x.......x......." : "x...x...x...x...").map(
    ({ beat }, index): Tone => {
      const pitch = chordPitch(chord, index % 2 === 0 ? -3 : -1);
      return { wave: "triangle", pitch, delay: beat * beatLength, attack: 0.02, length: 0.8, volume: 0.2 };
    },
  );
  const offbeats = beatsOf(tension < 0.65 ? "....x.......x..." : "..x...x...x...x.").flatMap(({ beat }) =>
    [1, 2, 3].map((step): Tone => {
      const pitch = chordPitch(chord, step);
      return { wave: "triangle", pitch, delay: beat * beatLength, length: 0.35, volume: 0.06 };
    }),
  );
  const nextHornNote = wander(4, random);
  const isHornResting = tension < 0.5 && bar % 16 < 8;
  const horn = beatsOf(isHornResting ? "" : inTurn(HORN_RHYTHMS, bar)).map(({ beat, beats }): Tone => {
    const pitch = chordPitch(chord, nextHornNote());
    const length = beats * beatLength + 0.3;
    return { wave: "sawtooth", pitch, delay: beat * beatLength, attack: 0.05, length, volume: 0.06 };
  });
  const snareRhythm = tension < 0.3 ? "" : tension < 0.75 ? "....x.......x.xx" : "x.xxx.x.x.xxxxxx";
  const snare = beatsOf(snareRhythm).map(({ beat }): Tone => {
    const volume = (beat % 4 === 0 ? 0.4 : 0.22) * tension;
    return { wave: "noise", pitch: 1900, delay: beat * beatLength, length: 0.12, volume };
  });
  return { seconds: BEATS * beatLength, tones: [...bass, ...offbeats, ...horn, ...snare] };
};
