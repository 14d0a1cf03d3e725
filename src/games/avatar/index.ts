import { z } from "zod";
import { LONGEST_CELL } from "../../editions/phrases.ts";
import { defineGame } from "../../engine/define-game.ts";
import { hint } from "./bots/hints.ts";
import { bot } from "./bots/bot.ts";
import { review } from "./bots/review-guide.ts";
import { editionFormat } from "./edition/format.ts";
import { readEdition } from "./edition/read.ts";
import { EVENTS } from "./rules/events.ts";
import { loadRules } from "./rules/index.ts";
import { HOMETREE } from "./rules/pieces.ts";
import type { Avatar } from "./rules/state.ts";
import { OPTIONS, SUMMARY } from "./text/options.ts";
import { LADDER } from "./text/ladder.ts";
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
    z.strictObject({
      type: z.literal([
        "roll-invasion",
        "battle",
        "draw-card",
        "draw-woodsprites",
        "pass",
        "finish",
        "claim",
      ]),
    }),
    z.strictObject({ type: z.literal("step"), phrase: z.string().max(LONGEST_CELL) }),
    z.strictObject({ type: z.literal("move"), to: z.int().min(HOMETREE) }),
    z.strictObject({ type: z.literal("play"), card: index }),
    z.strictObject({ type: z.literal("choose"), space: index }),
  ]),
  events: EVENTS,
  describe,
  readEdition,
  editionFormat,
  bot,
  hint,
  review,
  labMeasures,
  ladder: LADDER,
  load: (pieces, options) => loadRules(pieces, options),
});
