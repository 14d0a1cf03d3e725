import type { BotLevel, Seat } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import { distinctNames } from "../engine/names.ts";
import type { OptionValues } from "../engine/options.ts";
import type { PersonPortrait } from "../engine/portraits.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Halt, PersonId, Tempo } from "../protocol/messages.ts";
import type { Solo } from "../protocol/solo.ts";
import * as text from "./text.ts";

export const CONFIG_FORMAT = 2;

export const ORIGINS = ["seed", "position"] as const;
type Origin = (typeof ORIGINS)[number];

/** Someone who takes part in the night. They stay the same person in whichever seat and game. */
export interface Person {
  id: PersonId;
  name: string;
  portrait: PersonPortrait;
  tokenHash: string;
  /** In the night's earlier games. */
  wins: number;
  /** Their own token has the host's powers. */
  isHost: boolean;
  /** Their token opens nothing. Their wins are kept, in case they come back under the same name. */
  hasLeft: boolean;
  /** In a lobby: they have said that the game may start. */
  isReady: boolean;
  /** After a game: `rematch`, or the id of the game that they would like next. */
  wish: string | null;
  /** Their id in the table's club, once that is known. */
  member?: number;
}

export type SeatConfig =
  | { kind: "open" }
  | { kind: "bot"; level: BotLevel; name: string; wins: number }
  | { kind: "person"; person: PersonId; standIn: boolean };

/** Everything about a table but the game on it: its people, seats, options and pauses. Never changed once made. */
export interface TableConfig {
  format: typeof CONFIG_FORMAT;
  hostHash: string;
  /** In the order in which they came. One who has no seat, and has not left, is waiting for a seat. */
  people: Person[];
  seats: SeatConfig[];
  /** Play waits for the host, even when every seat is filled. */
  lobby: boolean;
  /** The others had given up waiting for the host when they chose this game. */
  chosenWithoutHost: boolean;
  options: OptionValues;
  tempo: Tempo;
  turnSeconds: number | null;
  hints: boolean;
  halt: Halt | null;
  earlierGames: number;
  /** Only at a rung of a ladder, or a game of the day. The next table is an ordinary one. */
  solo?: Solo;
  next: string | null;
  /** The table before this one in the night. */
  previous?: string;
  /** The id of the club that the night counts for. */
  club?: string;
  /** The club's `keyGeneration` when the night began to count for it. */
  keyGeneration?: number;
  /**
   * How this one game began, if not with secret dice: from a seed that its creator chose, or from another game's
   * position. A club marks the first, and does not count the second.
   */
  origin?: Origin;
}

export const OPEN_SEAT: SeatConfig = { kind: "open" };
export const DEFAULT_BOT: BotLevel = "medium";

/** How much longer than `brisk` things take. */
export const TEMPO_SCALES: Record<Tempo, number> = { instant: 0, brisk: 1, leisurely: 1.6 };

export function seatFor({ id }: Person): SeatConfig {
  return { kind: "person", person: id, standIn: false };
}

export function isOpen(seat: SeatConfig): boolean {
  return seat.kind === "open";
}

export function isPerson(seat: SeatConfig): boolean {
  return seat.kind === "person";
}

export function seatsWhere(config: TableConfig, test: (seat: SeatConfig) => boolean): Seat[] {
  return config.seats.flatMap((seat, index) => (test(seat) ? [index] : []));
}

export function seatAt(config: TableConfig, seat: Seat): SeatConfig {
  const found = config.seats[seat];
  if (found) return found;
  throw new Refusal(text.noSuchSeat(seat, config.seats.length));
}

export function withSeat(config: TableConfig, seat: Seat, occupant: SeatConfig): TableConfig {
  seatAt(config, seat);
  return { ...config, seats: config.seats.with(seat, occupant) };
}

export function personWithId(config: TableConfig, id: PersonId): Person {
  const found = config.people.find((person) => person.id === id && !person.hasLeft);
  if (found) return found;
  throw new Refusal(text.noSuchPerson, "conflict");
}

export function withPerson(config: TableConfig, id: PersonId, change: Partial<Person>): TableConfig {
  const people = config.people.map((person) => (person.id === id ? { ...person, ...change } : person));
  return { ...config, people };
}

export function personAt(config: TableConfig, seat: Seat): Person | null {
  const occupant = seatAt(config, seat);
  return occupant.kind === "person" ? personWithId(config, occupant.person) : null;
}

export function seatOfPerson(config: TableConfig, id: PersonId): Seat | null {
  const seat = config.seats.findIndex((occupant) => occupant.kind === "person" && occupant.person === id);
  return seat < 0 ? null : seat;
}

export function waitingPeople(config: TableConfig): Person[] {
  return config.people.filter(({ id, hasLeft }) => !hasLeft && seatOfPerson(config, id) === null);
}

/** Each seat's name as it was given, `null` while the seat is open, and its level if it is a bot's own. */
export function seatSummaries(config: TableConfig): { name: string | null; bot: BotLevel | null }[] {
  return config.seats.map((occupant, seat) =>
    occupant.kind === "bot"
      ? { name: occupant.name, bot: occupant.level }
      : { name: personAt(config, seat)?.name ?? null, bot: null },
  );
}

/** Each seat's name as screens show it, where no two are alike. */
export function seatNames(config: TableConfig): (string | null)[] {
  const given = seatSummaries(config).map(({ name }) => name);
  return distinctNames(given.map((name) => name ?? "")).map((name, seat) =>
    given[seat] === null ? null : name,
  );
}

export function nameAt(config: TableConfig, seat: Seat): string {
  return seatNames(config)[seat] ?? text.nobody;
}

export function nameOfPerson(config: TableConfig, { id, name }: Person): string {
  const seat = seatOfPerson(config, id);
  return seat === null ? name : nameAt(config, seat);
}

export function hasStandIn(seat: SeatConfig): boolean {
  return seat.kind === "person" && seat.standIn;
}

/** The bot that plays this seat now, if one does. */
export function botAt(config: TableConfig, seat: Seat): BotLevel | null {
  const occupant = at(config.seats, seat);
  if (occupant.kind === "bot") return occupant.level;
  return hasStandIn(occupant) ? DEFAULT_BOT : null;
}

/** Whether people sat down to this game, and all of them have resigned. */
export function isDeserted({ seats }: TableConfig, resigned: Seat[]): boolean {
  const hasGone = (occupant: SeatConfig, seat: Seat): boolean =>
    !isPerson(occupant) || resigned.includes(seat);
  return resigned.length > 0 && seats.every(hasGone);
}

/** `null` if a club may count this table's game. */
export function whyNoClubCounts({ solo, origin }: TableConfig): string | null {
  if (solo?.kind === "daily") return text.dailyCountsInNoClub;
  return origin === "position" ? text.positionCountsInNoClub : null;
}
