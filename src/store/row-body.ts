import { z } from "zod";
import { BOT_LEVELS } from "../engine/game.ts";
import type { Patch } from "../engine/patch.ts";
import { optionValue, recordedStep } from "../engine/record.ts";
import type { Position } from "../engine/step.ts";
import { TEMPOS } from "../protocol/messages.ts";
import type { TableConfig } from "../table/config.ts";
import type { Row } from "../table/store.ts";

const seats = z.array(z.number());
const gameState = z.looseObject({});

/** Loose, so that during an update an older server passes on the fields that a newer one has added. */
const config: z.ZodType<TableConfig> = z.looseObject({
  hostHash: z.string(),
  seats: z.array(
    z.looseObject({
      name: z.string().nullable(),
      bot: z.enum(BOT_LEVELS).nullable(),
      tokenHash: z.string().nullable(),
      standIn: z.boolean(),
      wins: z.number(),
    }),
  ),
  lobby: z.boolean(),
  options: z.record(z.string(), z.union([optionValue, z.array(optionValue)])),
  tempo: z.enum(TEMPOS),
  turnSeconds: z.number().nullable(),
  hints: z.boolean(),
  halt: z.object({ kind: z.enum(["paused", "stopped"]), ready: seats }).nullable(),
  earlierGames: z.number(),
  next: z.string().nullable(),
});

const trail: z.ZodType<Position["trail"]> = z.lazy(() =>
  z.object({ seat: z.number(), state: gameState, earlier: trail }).nullable(),
);

const position = z.object({
  state: gameState,
  at: z.number(),
  draws: z.number(),
  steps: z.number(),
  resigned: seats,
  trail,
});

/** The JSON in the `body` column. */
export const rowBody: z.ZodType<Omit<Row, "seq" | "stamp">> = z.object({
  actionId: z.string().optional(),
  notice: z.string().optional(),
  room: config.optional(),
  play: recordedStep
    .extend({
      // Its operations are checked as they are applied.
      patch: z.custom<Patch>(Array.isArray),
      snapshot: z.boolean(),
      stateVersion: z.number(),
      rulesVersion: z.number(),
    })
    .optional(),
  checkpoint: z
    .object({
      room: config,
      position: position.nullable(),
      stateVersion: z.number(),
      actedAt: z.record(z.string(), z.number()),
      undoneAt: z.number(),
    })
    .optional(),
});
