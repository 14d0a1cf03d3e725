import { range } from "../../../engine/lists.ts";
import { DIE_RATTLE, melody, type Sound, type Tone } from "../../../widgets/sound.ts";
import { poseAt, type Track } from "../physics/recording.ts";
import type { Event } from "../rules/state.ts";
import { frameAt, type Shot, SWING, WIND_UP } from "./board/shot-timing.ts";

const SLOT_TUNES = { move: [523, 659], launch: [392, 587, 784], escape: [440, 554, 494] };
const SAMPLES = 100;

/** In centimetres a frame, each frame. Gravity alone gives 0.6. */
const LEAST_JOLT = 0.75;

function knock(delay: number, pitch: number, volume: number): Tone[] {
  return [
    { wave: "noise", pitch: pitch * 4, delay, length: 0.05, volume },
    { wave: "triangle", pitch, slideTo: pitch * 0.7, delay, length: 0.08, volume: volume / 2 },
  ];
}

function joltAt(track: Track, frame: number): number {
  const before = poseAt(track, frame - 1).position;
  const now = poseAt(track, frame).position;
  const after = poseAt(track, frame + 1).position;
  return Math.hypot(...(["x", "y", "z"] as const).map((axis) => before[axis] - 2 * now[axis] + after[axis]));
}

/** The twang of the arm, and a knock wherever the keyframes show a bounce or a figure struck. */
function flightSound(shot: Shot, seconds: number): Sound {
  const { sphere, figures } = shot.film;
  const timeOf = (frame: number): number =>
    (range(SAMPLES).findLastIndex((sample) => frameAt(shot, sample / SAMPLES) <= frame) / SAMPLES) * seconds;
  const bounces = range(sphere.keys.length).flatMap((frame) => {
    const jolt = joltAt(sphere, frame);
    const isPeak =
      frame > 1 && jolt > LEAST_JOLT && jolt >= joltAt(sphere, frame - 1) && jolt > joltAt(sphere, frame + 1);
    return isPeak ? knock(timeOf(frame), 420, Math.min(0.8, jolt / 5)) : [];
  });
  const clatter = figures.flatMap(({ from, keys }) => [
    ...knock(timeOf(from), 900, 0.4),
    ...(keys.length > 10 ? knock(timeOf(from + 8), 700, 0.25) : []),
  ]);
  return [
    { wave: "sawtooth", pitch: 150, slideTo: 60, length: 0.25, volume: 0.15 },
    {
      wave: "noise",
      pitch: 500,
      slideTo: 1800,
      delay: SWING * seconds,
      attack: 0.08,
      length: 0.5,
      volume: 0.2,
    },
    ...knock(SWING * seconds, 200, 0.6),
    ...bounces,
    ...clatter,
  ];
}

/** A bot's shot starts with the clicks of its ratchet. */
export function shotSound(shot: Shot, seconds: number, windsUp = false): Sound {
  if (!windsUp) return flightSound(shot, seconds);
  const windUp = seconds * WIND_UP;
  return [
    ...range(5).flatMap((click) => knock(windUp * (0.35 + click * 0.12), 500 + click * 60, 0.12)),
    ...flightSound(shot, seconds - windUp).map((tone) => ({ ...tone, delay: windUp + (tone.delay ?? 0) })),
  ];
}

/** A shot's sound is left to `BoardView`, which knows how long it is shown for. */
export function sound(event: Event): Sound | null {
  switch (event.type) {
    case "rolled":
      return DIE_RATTLE;
    case "slot-hit":
      return melody(SLOT_TUNES[event.action], 0.08);
    case "wall-missed":
      return melody([233, 196], 0.11);
    case "big-hit":
      return [{ wave: "sine", pitch: 110, slideTo: 40, delay: 0.4, length: 1.8, volume: 0.5 }];
    case "shot-judged":
      return event.captured.length > 0 ? melody([659, 784, 1047], 0.07) : melody([262], 0.1, "sine");
    case "moved":
      return event.path
        .slice(1)
        .flatMap((_, step) => knock((0.65 * (step + 1)) / (event.path.length - 1), 320, 0.25));
    case "attacked":
      return [
        { wave: "sawtooth", pitch: 220, slideTo: 660, length: 0.3, volume: 0.12 },
        ...knock(0.25, 1100, 0.4),
      ];
    case "fight-won":
      return [...knock(0.42, 600, 0.6), ...knock(0.52, 500, 0.3)];
    case "zone-taken":
      return melody([392, 523, 659, 784], 0.11);
    case "freed":
      return [{ wave: "sine", pitch: 400, slideTo: 1100, length: 0.35, volume: 0.2 }];
    case "turn-began":
      return [{ wave: "sine", pitch: event.seat % 2 === 0 ? 660 : 495, length: 0.2, volume: 0.08 }];
    case "tied":
      return melody([440, 440], 0.12);
    case "opening-won":
      return melody([392, 392, 587], 0.12);
    case "idled":
    case "draw-declined":
    case "resigned":
      return melody([330, 262], 0.12, "sine");
    case "draw-offered":
      return melody([392, 494], 0.12, "sine");
    case "wall-shot":
    case "launch-shot":
      return null;
  }
}
