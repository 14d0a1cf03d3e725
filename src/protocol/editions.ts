import { z } from "zod";
import { failure } from "./responses.ts";

const problem = z.object({
  file: z.string(),
  row: z.int().optional().describe("A sheet's row, or another file's line."),
  column: z.string().optional().describe("A sheet's heading, or a setting's name."),
  message: z.string(),
  suggestion: z.string(),
});
export type EditionProblem = z.output<typeof problem>;

export const keptEdition = z.object({
  id: z.string().describe("For the `edition` of a new table. The table never passes it on."),
  game: z.string(),
  name: z.string(),
  reconstructed: z.boolean(),
  files: z.array(z.object({ name: z.string(), isGiven: z.boolean() })),
  chosen: z
    .array(z.object({ path: z.string(), usedAs: z.string().nullable(), note: z.string().optional() }))
    .describe("Each file that was sent, and which of the edition's files it became, if any."),
  warnings: z.array(problem),
  pieces: z.looseObject({}).describe("What the screens draw from. Its inside is internal."),
});
export type KeptEdition = z.output<typeof keptEdition>;

export const editionFailure = failure.extend({ problems: z.array(problem).optional() });
