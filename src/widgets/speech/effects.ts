// What makes the plain voice menacing. `npm run bench:voice` measures what a change here costs in clarity.

/** That of Flite's `rms` voice, in hertz. */
export const SAMPLE_RATE = 16_000;

/** A part of a spoken line. The next part starts after `seconds`, while the rest of this one dies away. */
export interface Clip {
  samples: Float32Array<ArrayBuffer>;
  seconds: number;
}

/** The first rings like a helmet, and the others like a hall. Delays are in seconds. */
const ECHOES = [
  { delay: 0.009, level: 0.17 },
  { delay: 0.11, level: 0.02 },
  { delay: 0.23, level: 0.008 },
];
const TAIL_SECONDS = 0.3;
/** A low open fifth on A, the key of the music. Speech is understood from higher pitches than these. */
const DRONE = [
  { pitch: 55, level: 0.035 },
  { pitch: 82.4, level: 0.02 },
];

function sampled(seconds: number, valueAt: (time: number, index: number) => number): Clip["samples"] {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  return samples.map((_, index) => valueAt(index / SAMPLE_RATE, index));
}

export function withEffects(plain: Float32Array): Clip {
  const seconds = plain.length / SAMPLE_RATE;
  const samples = sampled(seconds + TAIL_SECONDS, (time, index) => {
    let sample = plain[index] ?? 0;
    for (const { delay, level } of ECHOES) {
      const earlier = index - Math.round(delay * SAMPLE_RATE);
      if (earlier >= 0) sample += level * (plain[earlier] ?? 0);
    }
    const swell = Math.min(1, time / TAIL_SECONDS, 1 - (time - seconds) / TAIL_SECONDS);
    for (const { pitch, level } of DRONE) sample += swell * level * Math.sin(2 * Math.PI * pitch * time);
    return sample;
  });
  return { samples, seconds };
}

/** Noise through a resonance that slides between two pitches. The noise is the same each time. */
function breath(seconds: number, fromPitch: number, toPitch: number, level: number): Clip["samples"] {
  const damping = 0.5;
  let [seed, low, band] = [1, 0, 0];
  return sampled(seconds, (time) => {
    seed = (seed * 48_271) % 2_147_483_647;
    const noise = seed / 2 ** 30 - 1;
    const pitch = fromPitch + ((toPitch - fromPitch) * time) / seconds;
    const tuning = 2 * Math.sin((Math.PI * pitch) / SAMPLE_RATE);
    low += tuning * band;
    band += tuning * (noise - low - damping * band);
    return level * band * Math.sin((Math.PI * time) / seconds);
  });
}

/** Starts every line at once, and covers the time that its first phrase takes to make. Any higher, it sounds like a word. */
export const BREATH_IN: Clip = { samples: breath(0.45, 300, 450, 0.035), seconds: 0.45 };
/** Follows the last word. The next line need not wait for it. */
export const BREATH_OUT: Clip = { samples: breath(1.1, 350, 180, 0.04), seconds: 0 };
