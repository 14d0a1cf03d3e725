import type { EventTraits } from "../../../engine/game.ts";
import type { Event } from "./state.ts";

export const EVENTS: Record<Event["type"], EventTraits> = {
  "first-player-rolled": { reveals: true, showFor: 1200 },
  "turn-began": { reveals: false, showFor: 250 },
  "invasion-rolled": { reveals: true, showFor: 750 },
  "rda-landed": { reveals: false, showFor: 450 },
  "tree-attacked": { reveals: false, showFor: 2600, keepsTime: true },
  moved: { reveals: false, showFor: 550 },
  stayed: { reveals: false, showFor: 150 },
  "battle-rolled": { reveals: true, showFor: 1300 },
  "rda-defeated": { reveals: false, showFor: 750 },
  "rda-removed": { reveals: false, showFor: 600 },
  "card-drawn": { reveals: true, showFor: 650 },
  "deck-reshuffled": { reveals: true, showFor: 500 },
  "woodsprites-drawn": { reveals: false, showFor: 650 },
  "card-played": { reveals: true, showFor: 1500 },
  "step-chosen": { reveals: false, showFor: 700 },
  "second-die-granted": { reveals: false, showFor: 400 },
  "challenge-revealed": { reveals: true, showFor: 1600, keepsTime: true },
  "challenge-completed": { reveals: false, showFor: 1400 },
  passed: { reveals: false, showFor: 400 },
  resigned: { reveals: false, showFor: 600 },
  "game-ended": { reveals: false, showFor: 900, keepsTime: true },
};
