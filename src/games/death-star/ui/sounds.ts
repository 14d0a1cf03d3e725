import { range } from "../../../engine/lists.ts";
import { DIE_RATTLE, melody, type Sound, type Tone } from "../../../widgets/sound.ts";
import type { Event } from "../rules/state.ts";
import type { CueKind } from "../tape/cue.ts";

const STATIC: Sound = [
  { wave: "noise", pitch: 3000, length: 0.25, volume: 0.2 },
  { wave: "sawtooth", pitch: 58, slideTo: 49, attack: 0.05, length: 1.2, volume: 0.16 },
];

function siren(wails: number): Sound {
  return range(wails).map((wail) => ({
    wave: "sawtooth",
    pitch: 330,
    slideTo: 760,
    delay: wail * 0.6,
    attack: 0.35,
    length: 0.6,
    volume: 0.13,
  }));
}

const BLAST: Sound = [
  { wave: "sawtooth", pitch: 120, slideTo: 1400, attack: 1, length: 1.3, volume: 0.12 },
  { wave: "noise", pitch: 700, slideTo: 50, delay: 1.3, length: 3.2, volume: 0.9 },
  { wave: "sine", pitch: 90, slideTo: 28, delay: 1.3, length: 2.5, volume: 0.5 },
];

export const CLASH: Sound = [
  { wave: "sawtooth", pitch: 1400, slideTo: 90, length: 0.4, volume: 0.18 },
  { wave: "noise", pitch: 2400, slideTo: 300, length: 0.5, volume: 0.35 },
];

/** One beat of a combat's count, each higher than the last. */
export function countSound(beat: number): Sound {
  return [{ wave: "square", pitch: 196 * 1.26 ** beat, length: 0.25, volume: 0.16 }];
}

function steps(count: number, pitch: number, wave: Tone["wave"]): Sound {
  return range(count).map((step) => ({
    wave,
    pitch,
    delay: (step * 0.5) / count,
    length: 0.07,
    volume: 0.14,
  }));
}

/** One of the last seconds. Each is higher than the one before. */
export function lastSecondSound(secondsLeft: number): Sound {
  return [
    { wave: "square", pitch: 990 - secondsLeft * 45, length: 0.14, volume: 0.12 },
    { wave: "sine", pitch: 80, slideTo: 40, length: 0.45, volume: 0.5 },
  ];
}

export function cueSound(kind: CueKind): Sound {
  if (kind === "alarm") return siren(5);
  if (kind === "countdown") return siren(2);
  if (kind === "escape") return melody([523, 784, 523, 784, 1047], 0.09, "square");
  if (kind === "memory") return melody([988, 1319, 1568, 1976], 0.08, "sine");
  return kind === "destruction" ? BLAST : STATIC;
}

export function sound(event: Event): Sound | null {
  switch (event.type) {
    case "aired":
    case "interrupted":
      return event.kind === "destruction" ? STATIC : cueSound(event.kind);
    case "rolled":
      return DIE_RATTLE;
    case "moved":
      return steps(event.path.length - 1, event.piece === "droid" ? 1500 : 420, "sine");
    case "trooper-moved":
      return steps(3, 180, "square");
    case "planted":
      return melody([440, 659, 880, 880], 0.1, "square");
    case "explosive-found":
    case "detained":
      return melody([311, 233, 156], 0.12, "sawtooth");
    case "raid-announced":
      return siren(2);
    case "drew":
    case "took":
    case "card-played":
      return melody([740, 1109], 0.06);
    case "force-drawn":
      return melody(event.half === "light" ? [392, 587, 784] : [196, 208, 147], 0.12, "sine");
    case "droid-activated":
      return melody([1200, 1900, 1500, 2300], 0.05, "sine");
    case "rotated":
      return [{ wave: "sawtooth", pitch: 45, slideTo: 80, attack: 0.4, length: 1.1, volume: 0.25 }];
    case "turned":
      return melody([147, 139, 104, 98], 0.45, "sawtooth");
    case "duel-began":
      return CLASH;
    // The count of three makes its own sounds, in time with what it shows.
    case "step-chosen":
    case "duel-fought":
      return null;
    case "planet-destroyed":
    case "reactor-destroyed":
      return BLAST;
    case "dark-changed":
      return melody(event.by > 0 ? [165, 117] : [523, 659], 0.1, "sine");
    case "freed":
    case "answered":
      return melody([392, 523], 0.07);
    case "rewound":
    case "searched":
      return [{ wave: "sine", pitch: 500, slideTo: 1500, attack: 0.3, length: 0.6, volume: 0.12 }];
    case "out-of-order":
    case "thwarted":
    case "condition-unmet":
    case "turns-lost":
    case "turn-missed":
    case "left":
      return melody([196, 165], 0.07);
    case "discarded":
    case "picked":
    case "stayed":
    case "clip-ended":
      return steps(1, 700, "triangle");
    // These come with a cue, which has the sound, or with every turn.
    case "clip-shown":
    case "inner-opened":
    case "turn-began":
      return null;
  }
}
