import { z } from "zod";
import type { Patch } from "../engine/patch.ts";
import { recordedStep } from "../engine/record.ts";
import type { Position } from "../engine/step.ts";
import type { Row } from "../table/store.ts";
import { storedConfig } from "./stored-config.ts";

const seats = z.array(z.number());
const gameState = z.looseObject({});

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
  room: storedConfig.optional(),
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
      room: storedConfig,
      position: position.nullable(),
      stateVersion: z.number(),
      actedAt: z.record(z.string(), z.number()),
      undoneAt: z.number(),
    })
    .optional(),
});
