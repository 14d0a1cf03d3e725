import type { Presence } from "../protocol/messages.ts";
import { type Role, seatOf } from "./tokens.ts";

export function presenceOf(roles: Role[]): Presence {
  const count = (kind: Role["kind"]): number => roles.filter((role) => role.kind === kind).length;
  const seats = new Set(roles.flatMap((role) => seatOf(role) ?? []));
  return { seats: [...seats], screens: count("screen"), spectators: count("spectator") };
}

export function mergePresences(parts: Presence[]): Presence {
  return {
    seats: [...new Set(parts.flatMap(({ seats }) => seats))].sort((a, b) => a - b),
    screens: parts.reduce((total, { screens }) => total + screens, 0),
    spectators: parts.reduce((total, { spectators }) => total + spectators, 0),
  };
}

export function isEmpty({ seats, screens, spectators }: Presence): boolean {
  return seats.length + screens + spectators === 0;
}
