import { z } from "zod";
import { defineGame } from "../../engine/define-game.ts";
import type { EventTraits } from "../../engine/game.ts";
import { hint } from "./bots/hints.ts";
import { bot } from "./bots/bot.ts";
import { editionFormat } from "./edition/format.ts";
import { readEdition } from "./edition/read.ts";
import { migrate } from "./rules/migration.ts";
import { loadRules } from "./rules/index.ts";
import { COMBAT_MOVES, type DeathStar } from "./rules/state.ts";
import { describe } from "./text/log.ts";
import { labMeasures } from "./bots/lab-measures.ts";
import { options, summary } from "./text/options.ts";

const seat = z.int().min(0).max(5);
const name = z.string().max(60);

const action = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["roll", "stay", "decline", "answer", "hear-intro", "skip-intro", "stop-tape"]) }),
  z.object({ type: z.literal("move"), piece: z.enum(["figure", "droid"]), to: name }),
  z.object({ type: z.literal("banish"), to: name }),
  z.object({ type: z.literal("take"), from: seat, card: name }),
  z.object({ type: z.literal("choose"), seat }),
  z.object({ type: z.literal("pick"), move: z.enum(COMBAT_MOVES) }),
  z.object({ type: z.enum(["play", "discard"]), card: name }),
]);

const shows = (showFor: number): EventTraits => ({ reveals: false, showFor });
const reveals = (showFor: number): EventTraits => ({ reveals: true, showFor });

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
  events: {
    aired: reveals(3500),
    interrupted: reveals(100),
    "clip-shown": reveals(0),
    "clip-ended": shows(0),
    "inner-opened": shows(600),
    "planet-destroyed": shows(4500),
    "reactor-destroyed": shows(4500),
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
    "turns-lost": shows(300),
    rewound: shows(0),
    rotated: shows(1000),
    turned: reveals(3000),
    "duel-began": shows(500),
    picked: reveals(0),
    "duel-fought": reveals(1800),
    "condition-unmet": shows(200),
    thwarted: shows(200),
    detained: shows(400),
    freed: shows(200),
    "droid-activated": shows(400),
    answered: shows(0),
    left: shows(300),
  },
  describe,
  readEdition,
  editionFormat,
  load: loadRules,
  bot,
  hint,
  labMeasures,
  migrate,
});
