import type { BotLevel, Seat } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import type { OptionValues } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Halt, SeatInfo, Tempo } from "../protocol/messages.ts";

export interface SeatConfig extends SeatInfo {
  /** `null` for an open seat or a bot's. */
  tokenHash: string | null;
}

/** Everything about a table but the game on it: its seats, options and pauses. Never changed once made. */
export interface TableConfig {
  hostHash: string;
  seats: SeatConfig[];
  /** Play waits for the host, even when every seat is filled. */
  lobby: boolean;
  options: OptionValues;
  tempo: Tempo;
  turnSeconds: number | null;
  hints: boolean;
  halt: Halt | null;
  earlierGames: number;
  next: string | null;
}

export const OPEN_SEAT: SeatConfig = { name: null, bot: null, tokenHash: null, standIn: false, wins: 0 };
export const DEFAULT_BOT: BotLevel = "medium";

const BOT_NAMES = ["Cog", "Sprocket", "Gizmo", "Rivet", "Widget", "Bolt"];

/** A bot with a name that nobody in `others` has. */
export function botSeat(bot: BotLevel, others: SeatConfig[]): SeatConfig {
  const name = BOT_NAMES.find((candidate) => others.every((seat) => seat.name !== candidate));
  return { ...OPEN_SEAT, name: name ?? "Bot", bot };
}

export function isOpen(seat: SeatConfig): boolean {
  return seat.name === null;
}

export function isPerson(seat: SeatConfig): boolean {
  return seat.tokenHash !== null;
}

export function seatAt(config: TableConfig, seat: Seat): SeatConfig {
  const found = config.seats[seat];
  if (found) return found;
  throw new Refusal(`There is no seat ${seat}: seats run from 0 to ${config.seats.length - 1}.`);
}

export function nameAt(config: TableConfig, seat: Seat): string {
  return at(config.seats, seat).name ?? "Nobody";
}

export function withSeat(config: TableConfig, seat: Seat, change: Partial<SeatConfig>): TableConfig {
  return { ...config, seats: config.seats.with(seat, { ...seatAt(config, seat), ...change }) };
}

/** The bot that plays this seat now, if one does. */
export function botAt(config: TableConfig, seat: Seat): BotLevel | null {
  const { bot, standIn } = at(config.seats, seat);
  return standIn ? DEFAULT_BOT : bot;
}

/** How much longer than `brisk` things take. */
export const TEMPO_SCALES: Record<Tempo, number> = { instant: 0, brisk: 1, leisurely: 1.6 };
