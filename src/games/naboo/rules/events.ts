import type { EventTraits } from "../../../engine/game.ts";
import type { Event } from "./state.ts";

function shown(showFor: number): EventTraits {
  return { reveals: false, showFor };
}

function byChance(showFor: number): EventTraits {
  return { reveals: true, showFor };
}

export const EVENTS: Record<Event["type"], EventTraits> = {
  "turn-began": shown(250),
  rolled: byChance(800),
  tied: shown(500),
  "opening-won": shown(1000),
  "wall-shot": { ...byChance(1700), keepsTime: true },
  "wall-missed": shown(500),
  "slot-hit": shown(650),
  "launch-shot": { ...byChance(2400), keepsTime: true },
  "big-hit": { ...shown(2800), keepsTime: true },
  "shot-judged": shown(1400),
  moved: shown(700),
  attacked: shown(500),
  "fight-won": shown(1100),
  "zone-taken": shown(1100),
  freed: shown(450),
  idled: shown(1100),
  "draw-offered": shown(0),
  "draw-declined": shown(800),
  resigned: shown(800),
};
