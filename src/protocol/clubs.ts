import { z } from "zod";
import { BOT_PORTRAITS, PORTRAITS } from "../engine/portraits.ts";
import { LIMITS } from "./limits.ts";
import { botLevel, commandId, name } from "./requests.ts";

/** What sets a game apart from one that people played by the printed rules, unaided. */
export const MARKS = ["bots", "house-rules", "hints", "seed"] as const;
export type Mark = (typeof MARKS)[number];

const member = z.int("A member is named by their id.").min(0);

export const newClub = z.strictObject({ name });

export const clubCommand = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("rename"), name }),
  z.strictObject({ type: z.literal("rename-member"), member, name }),
  z.strictObject({ type: z.literal("merge-members"), member, into: member }),
  z.strictObject({ type: z.literal("remove-member"), member }),
  z.strictObject({ type: z.literal("member-link"), member }),
  z.strictObject({
    type: z.literal("replace-link"),
    id: commandId,
    forgetPhones: z.boolean().optional().describe("Whether every member's key stops working too."),
  }),
  z.strictObject({ type: z.literal("delete") }),
]);
export type ClubCommand = z.output<typeof clubCommand>;

export const tableClubCommand = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("keep"), club: z.string("Give the club's token.") }),
  z.strictObject({ type: z.literal("enrol") }),
  z.strictObject({
    type: z.literal("take-place"),
    mayJoin: z.boolean().default(true).describe("Whether to join a table that has no place for the member."),
  }),
  z.strictObject({
    type: z.literal("heard"),
    lines: z.array(z.string().max(LIMITS.heardLineCharacters)).max(LIMITS.heardLinesAtOnce),
  }),
]);
export type TableClubCommand = z.output<typeof tableClubCommand>;

export const createdClub = z.object({ id: z.string(), token: z.string(), link: z.string() });
export type CreatedClub = z.output<typeof createdClub>;

export const clubSummary = z.object({
  name: z.string(),
  members: z.array(z.object({ name: z.string(), played: z.int(), wins: z.int() })),
});
export type ClubSummary = z.output<typeof clubSummary>;

export const clubCommandResult = z.object({
  token: z.string().optional().describe("The new token or key, if the command makes one."),
  link: z.string().optional(),
  member: z.int().optional(),
});
export type ClubCommandResult = z.output<typeof clubCommandResult>;

const standing = z.object({ member, played: z.int(), wins: z.int(), streak: z.int(), bestStreak: z.int() });
export type Standing = z.output<typeof standing>;

const rivalry = z.object({ member, rival: member, played: z.int(), wins: z.int(), losses: z.int() });
export type Rivalry = z.output<typeof rivalry>;

const clubRecord = z.object({
  kind: z.enum(["longest-streak", "best-night", "fullest-night", "longest-game"]),
  value: z.number().describe("Wins, games, or milliseconds of play."),
  members: z.array(member),
  game: z.string().optional(),
  at: z.number().optional(),
});
export type ClubRecord = z.output<typeof clubRecord>;

const pastGame = z.object({
  table: z.string(),
  game: z.string(),
  box: z.string().nullable(),
  finishedAt: z.number(),
  playTime: z.number(),
  marks: z.array(z.enum(MARKS)),
  seats: z.array(
    z.object({
      name: z.string().nullable().describe("`null` for a member who has been removed."),
      member: member.nullable(),
      portrait: z.enum([...PORTRAITS, ...BOT_PORTRAITS]).nullable(),
      bot: botLevel.nullable(),
      hasWon: z.boolean(),
    }),
  ),
});
export type PastGame = z.output<typeof pastGame>;

const clubBox = z.object({ game: z.string(), edition: z.string(), name: z.string(), played: z.int() });
export type ClubBox = z.output<typeof clubBox>;

const clubMember = z.object({
  id: member,
  name: z.string(),
  portrait: z.enum(PORTRAITS),
  hasDevice: z.boolean(),
});
export type ClubMember = z.output<typeof clubMember>;

export const clubHistory = z.object({
  name: z.string(),
  you: member.nullable().describe("The member whose key asked, or `null` for the club's token."),
  link: z.string().describe("The link of the token or key that asked."),
  members: z.array(clubMember),
  gamesPlayed: z.int(),
  standings: z.array(standing),
  byGame: z.array(z.object({ game: z.string(), standings: z.array(standing) })),
  rivalries: z.array(rivalry),
  records: z.array(clubRecord),
  nights: z.array(z.array(pastGame)).describe("The latest night first, each with its games in order."),
  boxes: z.array(clubBox),
});
export type ClubHistory = z.output<typeof clubHistory>;

export const clubFile = clubHistory
  .omit({ you: true, link: true })
  .extend({ gamenight: z.literal("club"), format: z.int() });
export type ClubFile = z.output<typeof clubFile>;

export const clubNow = z.object({
  name: z.string(),
  table: z
    .object({ id: z.string(), game: z.string(), invite: z.string() })
    .nullable()
    .describe("The club's latest table, unless its game is over."),
});
export type ClubNow = z.output<typeof clubNow>;

export const tableClub = z.object({
  id: z.string(),
  name: z.string(),
  members: z.array(member.nullable()).describe("By seat."),
  lastWinners: z.array(z.int()).describe("The seats of those who won the club's last game."),
  heard: z.array(z.string()),
});
export type TableClub = z.output<typeof tableClub>;

/** What a page can ask about clubs. `token` is a club's token or a member's key, except at a table. */
export interface ClubRequests {
  createClub: (name: string) => Promise<CreatedClub>;
  clubHistory: (id: string, token: string) => Promise<ClubHistory>;
  clubNow: (id: string, token: string) => Promise<ClubNow>;
  clubFile: (id: string, token: string) => Promise<ClubFile>;
  clubCommand: (id: string, token: string, command: ClubCommand) => Promise<ClubCommandResult>;
  tableClub: (table: string, token: string | undefined) => Promise<TableClub>;
  tableClubCommand: (
    table: string,
    token: string | undefined,
    command: TableClubCommand,
  ) => Promise<ClubCommandResult>;
}
