import { z } from "zod";
import { defineGame } from "../../engine/define-game.ts";
import { bot } from "./bots/bot.ts";
import { hint } from "./bots/hints.ts";
import { labMeasures } from "./bots/lab-measures.ts";
import { review } from "./bots/review-guide.ts";
import { editionFormat } from "./edition/format.ts";
import { readEdition } from "./edition/read.ts";
import { EVENTS } from "./rules/events.ts";
import { loadRules } from "./rules/index.ts";
import type { Naboo } from "./rules/state.ts";
import { LADDER } from "./text/ladder.ts";
import { describe } from "./text/log.ts";
import { OPTION_SPECS, SUMMARY, TITLE } from "./text/options.ts";

const index = z.int().min(0);

export const naboo = defineGame<Naboo>({
  id: "naboo",
  title: TITLE,
  summary: SUMMARY,
  playerCounts: [2, 4],
  options: OPTION_SPECS,
  action: z.discriminatedUnion("type", [
    z.object({ type: z.literal(["roll", "advance", "free-most", "pass", "offer-draw"]) }),
    z.object({ type: z.literal("shoot"), offset: z.number(), yaw: z.number(), power: z.number() }),
    z.object({ type: z.literal("shoot-at-slot"), slot: index }),
    z.object({ type: z.literal(["shoot-at-figure", "pick", "attack", "free"]), figure: index }),
    z.object({ type: z.literal("move"), to: index }),
    z.object({ type: z.literal("answer-draw"), accept: z.boolean() }),
  ]),
  costlyActions: ["shoot", "shoot-at-slot", "shoot-at-figure"],
  events: EVENTS,
  describe,
  readEdition,
  editionFormat,
  async load(pieces, options) {
    const { loadShooter } = await import("./physics/rapier.ts");
    return loadRules(pieces, options, await loadShooter(pieces));
  },
  bot,
  hint,
  review,
  labMeasures,
  ladder: LADDER,
});
