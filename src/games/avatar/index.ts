import { z } from "zod";
import { defineGame } from "../../engine/define-game.ts";
import { hint } from "./bots/hints.ts";
import { bot } from "./bots/bot.ts";
import { editionFormat } from "./edition/format.ts";
import { readEdition } from "./edition/read.ts";
import { rulesFor } from "./rules/index.ts";
import { HOMETREE } from "./rules/pieces.ts";
import type { Avatar } from "./rules/state.ts";
import { OPTIONS, SUMMARY } from "./text/options.ts";
import { describe } from "./text/log.ts";
import { labMeasures } from "./bots/lab-measures.ts";

const index = z.int().min(0);

export const avatar = defineGame<Avatar>({
  id: "avatar",
  title: "Avatar",
  summary: SUMMARY,
  playerCounts: [2, 3, 4],
  suggestedPlayers: 3,
  rulesVersion: 2,
  options: OPTIONS,
  action: z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal(["roll-invasion", "battle", "draw-card", "draw-woodsprites", "pass"]) }),
    z.strictObject({ type: z.literal("move"), to: z.int().min(HOMETREE) }),
    z.strictObject({ type: z.literal("play"), card: index }),
    z.strictObject({ type: z.literal("choose"), space: index }),
  ]),
  events: {
    "first-player-rolled": { reveals: true, showFor: 1200 },
    "turn-began": { reveals: false, showFor: 250 },
    "invasion-rolled": { reveals: true, showFor: 750 },
    "rda-landed": { reveals: false, showFor: 450 },
    "tree-attacked": { reveals: false, showFor: 1700 },
    moved: { reveals: false, showFor: 550 },
    stayed: { reveals: false, showFor: 150 },
    "battle-rolled": { reveals: true, showFor: 1300 },
    "rda-defeated": { reveals: false, showFor: 750 },
    "rda-removed": { reveals: false, showFor: 600 },
    "card-drawn": { reveals: true, showFor: 650 },
    "deck-reshuffled": { reveals: true, showFor: 500 },
    "woodsprites-drawn": { reveals: false, showFor: 650 },
    "card-played": { reveals: true, showFor: 1500 },
    "second-die-granted": { reveals: false, showFor: 400 },
    "challenge-revealed": { reveals: true, showFor: 1600 },
    "challenge-completed": { reveals: false, showFor: 1400 },
    passed: { reveals: false, showFor: 400 },
    resigned: { reveals: false, showFor: 600 },
    "game-ended": { reveals: false, showFor: 900 },
  },
  describe,
  readEdition,
  editionFormat,
  bot,
  hint,
  labMeasures,
  load: (pieces, options) => rulesFor(pieces, options),
});
