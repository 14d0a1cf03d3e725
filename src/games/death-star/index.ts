import { z } from "zod";
import { LONGEST_CELL } from "../../editions/phrases.ts";
import { defineGame } from "../../engine/define-game.ts";
import { hint } from "./bots/hints.ts";
import { bot } from "./bots/bot.ts";
import { review } from "./bots/review-guide.ts";
import { editionFormat } from "./edition/format.ts";
import { readEdition } from "./edition/read.ts";
import { migrate } from "./rules/migration.ts";
import { EVENTS } from "./rules/events.ts";
import { loadRules } from "./rules/index.ts";
import { COMBAT_MOVES, type DeathStar } from "./rules/state.ts";
import { LADDER } from "./text/ladder.ts";
import { describe } from "./text/log.ts";
import { labMeasures } from "./bots/lab-measures.ts";
import { options, summary } from "./text/options.ts";

const seat = z.int().min(0).max(5);
const name = z.string().max(60);

const action = z.discriminatedUnion("type", [
  z.object({
    type: z.enum(["roll", "stay", "decline", "answer", "hear-intro", "skip-intro", "stop-tape", "finish"]),
  }),
  z.object({ type: z.literal("step"), phrase: z.string().max(LONGEST_CELL) }),
  z.object({ type: z.literal("move"), piece: z.enum(["figure", "droid"]), to: name }),
  z.object({ type: z.literal("banish"), to: name }),
  z.object({ type: z.literal("take"), from: seat, card: name }),
  z.object({ type: z.literal("choose"), seat }),
  z.object({ type: z.literal("pick"), move: z.enum(COMBAT_MOVES) }),
  z.object({ type: z.enum(["play", "discard"]), card: name }),
]);

export const deathStar = defineGame<DeathStar>({
  id: "death-star",
  title: "Assault on the Death Star",
  summary,
  playerCounts: [2, 3, 4, 5, 6],
  suggestedPlayers: 3,
  stateVersion: 2,
  rulesVersion: 2,
  options,
  action,
  events: EVENTS,
  describe,
  readEdition,
  editionFormat,
  load: loadRules,
  bot,
  hint,
  review,
  labMeasures,
  ladder: LADDER,
  migrate,
});
