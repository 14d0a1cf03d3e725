import { z } from "zod";
import { BOT_LEVELS } from "../engine/game.ts";
import { PORTRAITS } from "../engine/portraits.ts";
import { MARKS } from "../protocol/clubs.ts";

export const CLUB_FORMAT = 1;

const member = z.object({
  id: z.int(),
  name: z.string(),
  portrait: z.enum(PORTRAITS),
  /** One for each device that is known as this member. The newest is last. */
  keyHashes: z.array(z.string()),
  /** The ids of those who were merged into this member. Results are never rewritten. */
  mergedIds: z.array(z.int()),
});
export type Member = z.output<typeof member>;

export const storedClub = z.object({
  format: z.literal(CLUB_FORMAT),
  id: z.string(),
  /** Goes up by one with each change. */
  revision: z.int(),
  name: z.string(),
  tokenHash: z.string(),
  /** How often the host has had every phone forgotten, if ever. Only a night of the same generation gives out keys. */
  keyGeneration: z.int().optional(),
  members: z.array(member),
  /** No id is used twice, so a newcomer never inherits the games of someone who was removed. */
  nextMemberId: z.int(),
  /** What the games' narrators have said to this club, with the blanks unfilled. The latest is last. */
  heard: z.array(z.string()),
});
export type Club = z.output<typeof storedClub>;

const resultSeat = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("member"), member: z.int() }),
  z.object({ kind: z.literal("bot"), name: z.string(), level: z.enum(BOT_LEVELS) }),
  /** Someone for whom a full club had no room. */
  z.object({ kind: z.literal("guest"), name: z.string() }),
]);
export type ResultSeat = z.output<typeof resultSeat>;

/** One finished table. It needs nothing else, so it outlasts the table. */
export const storedResult = z.object({
  format: z.literal(CLUB_FORMAT),
  table: z.string(),
  game: z.string(),
  /** `null` for the built-in edition. */
  box: z.object({ edition: z.string(), name: z.string() }).nullable(),
  /** In milliseconds since 1970. */
  finishedAt: z.number(),
  playTime: z.number(),
  seats: z.array(resultSeat),
  winners: z.array(z.int()),
  marks: z.array(z.enum(MARKS)),
});
export type Result = z.output<typeof storedResult>;
