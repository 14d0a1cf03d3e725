import { z } from "zod";
import { BOT_LEVELS, type BotLevel, type EditionFiles, type Outcome } from "./game.ts";
import type { OptionValues } from "./options.ts";
import type { Patch } from "./patch.ts";
import { splitRecord } from "./record-text.ts";
import { Refusal } from "./refusal.ts";
import { parseOrRefuse } from "./schema.ts";
import type { Step } from "./step.ts";

export const RECORD_FORMAT = 1;
/** Far past any real game. Without these, a small file can hold millions of mistakes, each of them reported. */
const MOST_IN_A_STEP = 10_000;
const MOST_SEATS = 100;
const MOST_FIELDS = 1000;
/** In code units. A name is told again at each of its player's steps. */
const LONGEST_NAME = 1280;

export interface RecordedStep extends Step {
  patch: Patch;
}

/** A whole game. It holds every secret, and opens without running the rules. */
export interface GameRecord {
  gamenight: "record";
  format: number;
  game: string;
  stateVersion: number;
  rulesVersion: number;
  seats: { name: string; bot: BotLevel | null }[];
  options: OptionValues;
  edition: EditionFiles;
  key: string;
  steps: RecordedStep[];
  outcome: Outcome | null;
}

/** A record whose steps may be read from its text one at a time, so that they are never all in memory. */
export interface ReadRecord extends Omit<GameRecord, "steps"> {
  steps: Iterable<RecordedStep> & { length: number };
}

const whole = z.int().min(0);
const tagged = z.looseObject({ type: z.string() });
export const optionValue = z.union([z.string(), z.number(), z.boolean()]);
const path = z
  .string()
  .regex(/^(?!.*\/(__proto__|constructor|prototype)(\/|$))/s, "A patch cannot reach for a prototype");

export const recordedStep = z.object({
  input: z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["setup", "cue"]) }),
    z.object({ kind: z.literal("action"), seat: whole, action: tagged }),
    z.object({ kind: z.enum(["undo", "resign"]), seat: whole }),
  ]),
  at: z.number().min(0),
  draws: whole,
  events: z
    .array(z.object({ event: tagged, only: whole.optional(), except: whole.optional() }))
    .max(MOST_IN_A_STEP),
  undoable: z.boolean(),
  patch: z
    .array(
      z.discriminatedUnion("op", [
        z.object({ op: z.enum(["add", "replace"]), path, value: z.unknown() }),
        z.object({ op: z.literal("remove"), path }),
      ]),
    )
    .max(MOST_IN_A_STEP),
});

const marked = z.looseObject({ gamenight: z.literal("record"), format: z.number() });

const fewFields = z
  .looseObject({})
  .refine(
    (fields) => Object.keys(fields).length <= MOST_FIELDS,
    `Too many fields: the limit is ${MOST_FIELDS}`,
  );

/** Its steps are read afterwards, one at a time. */
const outline = z.object({
  gamenight: z.literal("record"),
  format: z.literal(RECORD_FORMAT),
  game: z.string(),
  stateVersion: whole,
  rulesVersion: whole,
  seats: z
    .array(z.object({ name: z.string().max(LONGEST_NAME), bot: z.enum(BOT_LEVELS).nullable() }))
    .max(MOST_SEATS),
  options: fewFields.pipe(z.record(z.string(), z.union([optionValue, z.array(optionValue).max(MOST_SEATS)]))),
  edition: fewFields.pipe(z.record(z.string(), z.string())),
  key: z.hex().length(64),
  steps: z.tuple([]),
  outcome: z.object({ winners: z.array(whole).max(MOST_SEATS), ending: z.string() }).nullable(),
});

const FOREIGN = "This file is not a Gamenight record.";
const CUT_SHORT = "This record is cut short or damaged: it is not complete JSON.";

function parsed(json: string, complaint: () => string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(complaint());
  }
}

function* readSteps(texts: string[]): Generator<RecordedStep> {
  for (const [index, text] of texts.entries()) {
    const complaint = `This record is damaged at step ${index}`;
    const step = parsed(text, () => `${complaint}: it is not JSON.`);
    yield parseOrRefuse(recordedStep, step, complaint);
  }
}

/** A damaged step is refused only when it is reached. */
export function readRecord(text: string): ReadRecord {
  const parts = splitRecord(text);
  const whyNotJson = (): string => (/"gamenight"\s*:\s*"record"/.test(text) ? CUT_SHORT : FOREIGN);
  const { data } = marked.safeParse(parsed(parts.outline, whyNotJson));
  if (!data) throw new Refusal(FOREIGN);
  if (data.format > RECORD_FORMAT) {
    throw new Refusal(`This record is in format ${data.format}. Update Gamenight to open it.`);
  }
  const record = parseOrRefuse(outline, data, "This record is damaged");
  if (!parts.steps[0]?.trim()) throw new Refusal("This record is damaged: it has no steps.");
  return {
    ...record,
    steps: { length: parts.steps.length, [Symbol.iterator]: () => readSteps(parts.steps) },
  };
}
