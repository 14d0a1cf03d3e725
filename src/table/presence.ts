import type { Connected } from "../protocol/messages.ts";
import { isHost, type Role, seatOf } from "./tokens.ts";

/** Someone who waits for a seat is counted as a spectator. */
export function connectedWith(roles: Role[]): Connected {
  const seats = new Set(roles.flatMap((role) => seatOf(role) ?? []));
  const isWatching = (role: Role): boolean =>
    role.kind === "spectator" || (role.kind === "person" && role.seat === null);
  return {
    seats: [...seats],
    screens: roles.filter(({ kind }) => kind === "screen").length,
    spectators: roles.filter(isWatching).length,
    host: roles.some(isHost),
  };
}

export function mergeConnected(parts: Connected[]): Connected {
  return {
    seats: [...new Set(parts.flatMap(({ seats }) => seats))].sort((a, b) => a - b),
    screens: parts.reduce((total, { screens }) => total + screens, 0),
    spectators: parts.reduce((total, { spectators }) => total + spectators, 0),
    host: parts.some(({ host }) => host),
  };
}

export function isEmpty({ seats, screens, spectators }: Connected): boolean {
  return seats.length + screens + spectators === 0;
}
