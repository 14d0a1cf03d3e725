import type { Seat } from "../../engine/game.ts";
import * as common from "../text/common.ts";
import * as text from "../text/table.tsx";
import { type DeviceSeats, nameOf } from "./device-seats.ts";

/** Whether a person still has this seat to play, and is not connected. */
export function isAway({ frame: { table }, presence, seats }: DeviceSeats, seat: Seat): boolean {
  const { bot, standIn } = table.seats[seat] ?? {};
  if (bot || standIn || table.resigned.includes(seat)) return false;
  return !presence.seats.includes(seat) && !seats.some((held) => held.seat === seat);
}

/** The host may as soon as someone is away. Anyone else must have waited for both of them. */
export function mayHandToBot(device: DeviceSeats, seat: Seat): boolean {
  const { isHost, mayLead, presence } = device;
  return isAway(device, seat) && (isHost || (mayLead && presence.longAway.seats.includes(seat)));
}

/** The token with which this device may pause the game, or go on after a pause. A player who has resigned may not. */
export function pausingToken({ frame, seats, isHost, bestToken }: DeviceSeats): string | undefined {
  const playing = seats.find(({ seat }) => !frame.table.resigned.includes(seat));
  return playing?.token ?? (isHost ? bestToken : undefined);
}

/** Who plays this seat and from where, in a few words. */
export function seatStatus(device: DeviceSeats, seat: Seat): string {
  const { table } = device.frame;
  const { bot, standIn } = table.seats[seat] ?? {};
  if (table.resigned.includes(seat)) return text.resigned;
  if (bot) return text.bot(bot);
  if (standIn) return text.standIn;
  if (device.seats.some((held) => held.seat === seat)) return text.onThisDevice;
  return isAway(device, seat) ? text.away : text.connected;
}

/** Whose turn it is, for the top bar. */
export function turnStatus(device: DeviceSeats, waitingOn: Seat[]): string {
  const { frame, seats, isScreen } = device;
  if (frame.table.halt) return frame.table.halt.kind === "paused" ? common.paused : text.stopped;
  if (seats.length === 1 && seats.some(({ seat }) => waitingOn.includes(seat))) return common.yourTurn;
  const names = waitingOn.map((seat) => {
    const name = nameOf(frame, seat);
    return isAway(device, seat) ? text.awayPlayer(name) : name;
  });
  const isWatching = seats.length === 0 && !isScreen;
  if (names.length === 0) return isWatching ? text.watching : "";
  return isWatching ? text.watchingToPlay(names) : text.toPlay(names);
}
