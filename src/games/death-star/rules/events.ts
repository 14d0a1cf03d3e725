import type { EventTraits } from "../../../engine/game.ts";
import type { Event } from "./state.ts";

const shows = (showFor: number): EventTraits => ({ reveals: false, showFor });
const reveals = (showFor: number): EventTraits => ({ reveals: true, showFor });
const inFull = (traits: EventTraits): EventTraits => ({ ...traits, keepsTime: true });

export const EVENTS: Record<Event["type"], EventTraits> = {
  aired: inFull(reveals(3500)),
  interrupted: reveals(100),
  "clip-shown": reveals(0),
  "clip-ended": shows(0),
  "inner-opened": shows(600),
  "planet-destroyed": inFull(shows(4500)),
  "reactor-destroyed": inFull(shows(4500)),
  "turn-began": shows(0),
  "turn-missed": shows(600),
  rolled: reveals(600),
  moved: shows(600),
  stayed: shows(150),
  "trooper-moved": shows(600),
  searched: shows(700),
  "raid-announced": shows(500),
  planted: shows(800),
  "explosive-found": shows(1000),
  "out-of-order": shows(600),
  drew: reveals(700),
  discarded: shows(300),
  "card-played": reveals(1400),
  "force-drawn": reveals(1400),
  took: shows(700),
  "dark-changed": shows(300),
  "step-chosen": shows(700),
  "turns-lost": shows(300),
  rewound: shows(0),
  rotated: shows(1000),
  turned: inFull(reveals(3000)),
  "duel-began": shows(500),
  picked: reveals(0),
  "duel-fought": inFull(reveals(3600)),
  "condition-unmet": shows(200),
  thwarted: shows(200),
  detained: shows(400),
  freed: shows(200),
  "droid-activated": shows(400),
  answered: shows(0),
  left: shows(300),
};
