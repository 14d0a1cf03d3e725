import { z } from "zod";
import { BOT_LEVELS } from "../engine/game.ts";
import { PORTRAITS } from "../engine/portraits.ts";
import { optionValue } from "../engine/record.ts";
import { TEMPOS } from "../protocol/messages.ts";
import {
  CONFIG_FORMAT,
  OPEN_SEAT,
  ORIGINS,
  type Person,
  type SeatConfig,
  type TableConfig,
} from "../table/config.ts";
import { newPerson } from "../table/people.ts";

// The objects are loose, so that during an update an older server passes on the fields that a newer one has added.

const inEveryFormat = {
  hostHash: z.string(),
  lobby: z.boolean(),
  options: z.record(z.string(), z.union([optionValue, z.array(optionValue)])),
  tempo: z.enum(TEMPOS),
  turnSeconds: z.number().nullable(),
  hints: z.boolean(),
  halt: z
    .object({
      kind: z.enum(["paused", "stopped"]),
      ready: z.array(z.number()),
      reason: z.string().optional(),
    })
    .nullable(),
  earlierGames: z.number(),
  next: z.string().nullable(),
};

/** It has no `format`, and no people: each seat holds its own name, token and wins. */
const format1 = z.looseObject({
  ...inEveryFormat,
  format: z.undefined().optional(),
  seats: z.array(
    z.object({
      name: z.string().nullable(),
      bot: z.enum(BOT_LEVELS).nullable(),
      tokenHash: z.string().nullable(),
      standIn: z.boolean(),
      wins: z.number(),
    }),
  ),
});

const format2 = z.looseObject({
  ...inEveryFormat,
  format: z.literal(CONFIG_FORMAT),
  chosenWithoutHost: z.boolean(),
  solo: z
    .discriminatedUnion("kind", [
      z.object({ kind: z.literal("rung"), rung: z.string() }),
      z.object({ kind: z.literal("daily"), date: z.string() }),
    ])
    .optional(),
  previous: z.string().optional(),
  club: z.string().optional(),
  keyGeneration: z.number().optional(),
  origin: z.enum(ORIGINS).optional(),
  people: z.array(
    z.looseObject({
      id: z.number(),
      name: z.string(),
      portrait: z.enum(PORTRAITS),
      tokenHash: z.string(),
      wins: z.number(),
      isHost: z.boolean(),
      hasLeft: z.boolean(),
      isReady: z.boolean(),
      wish: z.string().nullable(),
      member: z.number().optional(),
    }),
  ),
  seats: z.array(
    z.discriminatedUnion("kind", [
      z.looseObject({ kind: z.literal("open") }),
      z.looseObject({
        kind: z.literal("bot"),
        level: z.enum(BOT_LEVELS),
        name: z.string(),
        wins: z.number(),
      }),
      z.looseObject({ kind: z.literal("person"), person: z.number(), standIn: z.boolean() }),
    ]),
  ),
});

/** Whoever had a seat becomes a person, with that seat's token, so that every link keeps working. */
function fromFormat1(old: z.output<typeof format1>): TableConfig {
  const people: Person[] = [];
  const seats = old.seats.map(({ name, bot, tokenHash, standIn, wins }, seat): SeatConfig => {
    if (name !== null && bot !== null) return { kind: "bot", level: bot, name, wins };
    if (name === null || tokenHash === null) return OPEN_SEAT;
    people.push({ ...newPerson(seat, name, tokenHash), wins });
    return { kind: "person", person: seat, standIn };
  });
  return { ...old, format: CONFIG_FORMAT, people, seats, chosenWithoutHost: false };
}

/** Reads a table's config in any format that has been stored. Rows are never rewritten. */
export const storedConfig: z.ZodType<TableConfig> = z.union([format2, format1.transform(fromFormat1)]);
