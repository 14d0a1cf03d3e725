import type { BotLevel, Seat } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import type { OptionValues } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Halt, SeatInfo, Tempo } from "../protocol/messages.ts";

export interface RoomSeat extends SeatInfo {
  /** `null` for an open seat or a bot's. */
  tokenHash: string | null;
}

/** Everything about a table but the game on it. Never changed once made. */
export interface Room {
  hostHash: string;
  seats: RoomSeat[];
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

export const OPEN_SEAT: RoomSeat = { name: null, bot: null, tokenHash: null, standIn: false, wins: 0 };
export const USUAL_BOT: BotLevel = "medium";

const BOT_NAMES = ["Cog", "Sprocket", "Gizmo", "Rivet", "Widget", "Bolt"];

/** A bot with a name that nobody in `others` has. */
export function botSeat(bot: BotLevel, others: RoomSeat[]): RoomSeat {
  const name = BOT_NAMES.find((candidate) => others.every((seat) => seat.name !== candidate));
  return { ...OPEN_SEAT, name: name ?? "Bot", bot };
}

export function isOpen(seat: RoomSeat): boolean {
  return seat.name === null;
}

export function isPerson(seat: RoomSeat): boolean {
  return seat.tokenHash !== null;
}

export function seatAt(room: Room, seat: Seat): RoomSeat {
  const found = room.seats[seat];
  if (found) return found;
  throw new Refusal(`There is no seat ${seat}: seats run from 0 to ${room.seats.length - 1}.`);
}

export function nameAt(room: Room, seat: Seat): string {
  return at(room.seats, seat).name ?? "Nobody";
}

export function withSeat(room: Room, seat: Seat, change: Partial<RoomSeat>): Room {
  return { ...room, seats: room.seats.with(seat, { ...seatAt(room, seat), ...change }) };
}

/** The bot that plays this seat now, if one does. */
export function botAt(room: Room, seat: Seat): BotLevel | null {
  const { bot, standIn } = at(room.seats, seat);
  return standIn ? USUAL_BOT : bot;
}

/** How much longer than `brisk` things take. */
export const TEMPO_SCALES: Record<Tempo, number> = { instant: 0, brisk: 1, leisurely: 1.6 };
