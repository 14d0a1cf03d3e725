import { z } from "zod";
import { BOT_LEVELS } from "../engine/game.ts";
import { PORTRAITS } from "../engine/portraits.ts";
import { oneOf } from "../engine/refusal.ts";
import { LIMITS } from "./limits.ts";
import { REACTIONS } from "./live.ts";
import { TEMPOS } from "./messages.ts";

const characters = new Intl.Segmenter();
const TOO_LONG = `A name can be at most ${LIMITS.nameCharacters} characters long.`;
/** One character as a reader sees it can take many code units, but no real one takes more. */
const UNITS_A_CHARACTER = 32;

export const name = z
  .string("A name must be text.")
  .max(LIMITS.nameCharacters * UNITS_A_CHARACTER, { error: TOO_LONG, abort: true })
  .refine((text) => text.trim() !== "", "A name cannot be blank.")
  .refine((text) => [...characters.segment(text)].length <= LIMITS.nameCharacters, TOO_LONG);

export const botLevel = z.enum(BOT_LEVELS, `A bot can be ${oneOf(BOT_LEVELS)}.`);
const tempo = z.enum(TEMPOS, `The tempo can be ${oneOf(TEMPOS)}.`);
const seat = z.int().min(0);
const seq = z.int("It must be the number of the last frame seen.").min(0);
const options = z.record(z.string(), z.unknown());
const TIMER_RANGE = "A turn timer runs for 5 to 3600 whole seconds.";
const turnSeconds = z.int(TIMER_RANGE).min(5, TIMER_RANGE).max(3600, TIMER_RANGE).nullable();

export const newTable = z.strictObject({
  game: z.string("Name the game to play."),
  seats: z.array(
    z.strictObject({ name: name.optional(), bot: botLevel.optional() }),
    "List the seats: { name }, { bot } or {} for each.",
  ),
  options: options.optional(),
  edition: z.string().optional(),
  tempo: tempo.default("brisk"),
  turnSeconds: turnSeconds.default(null),
  hints: z.boolean().default(true).describe("Whether players may ask a bot for a hint."),
  lobby: z.boolean().default(false).describe("Wait for the host to start, even when every seat is filled."),
  seed: z.union([z.string(), z.number()], "A seed is text or a number.").optional(),
  club: z
    .string("A club is named by its token.")
    .optional()
    .describe("A club's token. The seats' names are its members' names, or make new members."),
  rung: z
    .string("A rung is named by its id.")
    .optional()
    .describe("A rung of the game's ladder, for one person."),
  daily: z.iso
    .date("The game of the day needs a date that exists, written like 2027-01-31.")
    .optional()
    .describe("The player's own date, for that day's game."),
});
export type NewTable = z.output<typeof newTable>;

const person = z.int().min(0);
const COMMAND_ID = "It must be 16 to 100 characters of random text, made by the client.";
export const commandId = z
  .string(COMMAND_ID)
  .min(16, COMMAND_ID)
  .max(100, COMMAND_ID)
  .describe(
    "A command that is sent again under this id gets its first answer. Keep it as secret as a token.",
  );
const anyCommand = z.strictObject({ id: commandId.optional() });

export const command = z.discriminatedUnion("type", [
  anyCommand.extend({ type: z.literal("claim"), name, seat: seat.optional() }),
  anyCommand.extend({ type: z.literal("wait"), name }),
  anyCommand.extend({ type: z.literal("rename"), name }),
  anyCommand.extend({
    type: z.literal("portrait"),
    portrait: z.enum(PORTRAITS, `A portrait can be ${oneOf(PORTRAITS)}.`),
  }),
  anyCommand.extend({ type: z.literal("leave") }),
  anyCommand.extend({ type: z.literal("sit"), person, seat }),
  anyCommand.extend({ type: z.literal("make-host"), person }),
  anyCommand.extend({ type: z.literal("add-seat") }),
  anyCommand.extend({ type: z.literal("remove-seat"), seat }),
  anyCommand.extend({ type: z.literal("set-seat"), seat, bot: botLevel.nullable() }),
  anyCommand.extend({
    type: z.literal("configure"),
    options: options.optional(),
    tempo: tempo.optional(),
    turnSeconds: turnSeconds.optional(),
    hints: z.boolean().optional(),
  }),
  anyCommand.extend({ type: z.literal("start") }),
  anyCommand.extend({ type: z.literal("pause") }),
  anyCommand.extend({ type: z.literal("stop") }),
  anyCommand.extend({ type: z.literal("ready") }),
  anyCommand.extend({ type: z.literal("resume") }),
  anyCommand.extend({
    type: z.literal("undo"),
    seq: seq.optional().describe("The last frame seen. With it, an undo that is sent twice counts once."),
  }),
  anyCommand.extend({ type: z.literal("skip") }),
  anyCommand.extend({ type: z.literal("resign") }),
  anyCommand.extend({ type: z.literal("stand-in"), seat }),
  anyCommand.extend({ type: z.literal("take-back") }),
  anyCommand.extend({ type: z.literal("reissue"), seat }),
  anyCommand.extend({
    type: z.literal("wish"),
    game: z.string().nullable().describe("A game's id, or `null` to take a wish back."),
  }),
  anyCommand.extend({
    type: z.literal("rematch"),
    now: z.boolean().optional().describe("Start it without waiting for every player to ask."),
  }),
  anyCommand.extend({
    type: z.literal("next-game"),
    game: z.string(),
    edition: z.string().optional().describe("The id of an uploaded edition of that game."),
  }),
  anyCommand.extend({ type: z.literal("delete") }),
]);
export type Command = z.output<typeof command>;

export const join = z.object({ code: z.string().regex(/^[\w\s-]{1,20}$/, "A join code is six letters.") });

export const handshake = z.object({
  table: z.string("Connect with auth: { table, token }."),
  token: z.string("A token is text.").nullish(),
  /** The device also has seats at this table, so this connection is not counted as a spectator. */
  seated: z.boolean().optional(),
});
export type Handshake = z.output<typeof handshake>;

const ID_SHAPE = "It must be text of 1 to 100 characters, or a number, made by the client.";

export const act = z.object({
  id: z.union([z.string().min(1).max(100), z.number()], ID_SHAPE),
  seq,
  action: z.looseObject({}, "It must be one of the frame's actions."),
});
export type Act = z.output<typeof act>;

export const sync = z.object({
  seq,
  /** The page is behind another tab or app, so its player is not looking at the table. */
  hidden: z.boolean().optional(),
});

export const live = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("reaction"), reaction: z.enum(REACTIONS) }),
  z.object({ kind: z.literal("preview"), values: z.array(z.number()).max(LIMITS.previewValues) }),
]);

export const retry = z.strictObject({
  seq: z
    .int("It must be the number of a step.")
    .min(0)
    .describe("The move to make again, as a review numbers it."),
  name: name.optional().describe("The player's name, if not that of the seat."),
});
export type Retry = z.output<typeof retry>;
