import { DIE_RATTLE, melody, type Sound } from "../../../widgets/sound.ts";
import type { Event } from "../rules/state.ts";

const RUSTLE: Sound = [
  { wave: "noise", pitch: 3200, slideTo: 1200, attack: 0.04, length: 0.22, volume: 0.25 },
];

const SOUNDS: Record<Event["type"], Sound> = {
  "turn-began": [{ wave: "sine", pitch: 196, slideTo: 150, length: 0.14, volume: 0.2 }],
  stayed: melody([392], 0.05, "sine"),
  passed: melody([330, 294], 0.08, "sine"),
  resigned: melody([392, 330, 262], 0.12, "sine"),
  "step-chosen": melody([440], 0.06, "sine"),
  "second-die-granted": melody([294, 294, 440], 0.07, "square"),
  "first-player-rolled": DIE_RATTLE,
  "invasion-rolled": DIE_RATTLE,
  "battle-rolled": [...DIE_RATTLE, { wave: "sine", pitch: 130, slideTo: 60, length: 0.3, volume: 0.5 }],
  "rda-landed": [
    { wave: "sawtooth", pitch: 150, slideTo: 50, length: 0.3, volume: 0.14 },
    { wave: "noise", pitch: 400, delay: 0.18, length: 0.18, volume: 0.5 },
  ],
  "tree-attacked": [
    { wave: "noise", pitch: 900, slideTo: 70, attack: 0.05, length: 1.5, volume: 0.8 },
    ...melody([220, 208, 147], 0.28, "sawtooth"),
  ],
  moved: melody([392, 523], 0.08, "sine"),
  "rda-defeated": [
    { wave: "noise", pitch: 1500, slideTo: 200, length: 0.35, volume: 0.6 },
    ...melody([587, 880], 0.1),
  ],
  "rda-removed": RUSTLE,
  "card-drawn": RUSTLE,
  "deck-reshuffled": RUSTLE,
  "card-played": [...RUSTLE, ...melody([440, 659], 0.09)],
  "woodsprites-drawn": melody([1175, 1568, 1760], 0.09, "sine"),
  "challenge-revealed": melody([294, 440, 587], 0.14, "sine"),
  "challenge-completed": melody([587, 698, 880, 1175], 0.11),
  "game-ended": melody([294, 392, 440, 587, 784], 0.16),
};

export function sound({ type }: Event): Sound {
  return SOUNDS[type];
}
