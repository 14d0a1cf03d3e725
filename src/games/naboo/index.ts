import { z } from "zod";
import { defineGame } from "../../engine/define-game.ts";
import { hint } from "./text/hints.ts";
import { bot } from "./bots/bot.ts";
import { describe } from "./text/log.ts";
import { editionFormat } from "./edition/format.ts";
import { readEdition } from "./edition/read.ts";
import { EVENTS } from "./rules/events.ts";
import { nabooRules } from "./rules/index.ts";
import type { Naboo } from "./rules/state.ts";
import { labMeasures } from "./bots/lab-measures.ts";

const index = z.int().min(0);

export const naboo = defineGame<Naboo>({
  id: "naboo",
  title: "Battle for Naboo",
  summary: "Aim a catapult to choose your action, topple the enemy and take the palace.",
  playerCounts: [2, 4],
  options: {
    turnLimit: {
      label: "Length",
      help: "At a turn limit, the side with more zones wins, or else the side with more figures.",
      choices: [
        { value: 0, label: "Full battle" },
        { value: 15, label: "Quick battle: 15 turns a side" },
        { value: 40, label: "At most 40 turns a side" },
      ],
      default: 0,
    },
    teams: {
      label: "Teams",
      help: "Seats 1 and 3 are Naboo, and seats 2 and 4 the Trade Federation.",
      choices: [
        { value: "shared", label: "Partners share an army" },
        { value: "split", label: "Each commands half" },
      ],
      default: "shared",
      playerCounts: [4],
    },
    aimHelp: {
      label: "Aim help",
      help: "How much of the flight each player sees while aiming. Give more to whoever finds the catapult hardest.",
      choices: [
        { value: "none", label: "No arc" },
        { value: "short", label: "Short arc" },
        { value: "full", label: "Full arc" },
        { value: "steady", label: "Full arc and steady assisted shots" },
      ],
      default: "short",
      perSeat: true,
    },
    headStart: {
      label: "Head start",
      help: "One side begins with a figure already in the middle Battle Zone.",
      choices: [
        { value: "none", label: "Nobody" },
        { value: "naboo", label: "Naboo (first seat)" },
        { value: "federation", label: "Trade Federation (second seat)" },
      ],
      default: "none",
      houseRule: true,
    },
  },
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
    return nabooRules(pieces, options, await loadShooter(pieces));
  },
  bot,
  hint,
  labMeasures,
});
