import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { TOKEN_PREFIXES, WRONG_TOKEN } from "../protocol/roles.ts";
import type { Room } from "./config.ts";

export type Role = { kind: "seat"; seat: Seat } | { kind: "host" | "screen" | "invite" | "spectator" };

const SECRET_BYTES = 16;
/** No vowels, so that no code spells a word. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 6;

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

function secretFrom(text: string): string {
  return hashOf(text).slice(0, SECRET_BYTES * 2);
}

export function newTableId(): string {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

let lastStamp = new DataView(randomBytes(4).buffer).getInt32(0);

/** Each process counts on from a place of its own. */
export function newStamp(): number {
  lastStamp = (lastStamp + 1) | 0;
  return lastStamp;
}

export function isTableId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** Two people who ask for the next game at once get the same table. */
export function nextTableId(id: string): string {
  return secretFrom(`after ${id}`);
}

export function newToken(kind: "seat" | "host"): string {
  return TOKEN_PREFIXES[kind] + bytesToHex(randomBytes(SECRET_BYTES));
}

/** These two can be shown again at any time, and neither sees a secret. */
export function sharedToken(room: Room, kind: "screen" | "invite"): string {
  return TOKEN_PREFIXES[kind] + secretFrom(`${kind} ${room.hostHash}`);
}

export function newJoinCode(): string {
  const letters = [...randomBytes(CODE_LENGTH)].map((byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  return letters.join("");
}

/** `tokenHash` is `null` for a spectator. The answer is `null` if the token opens nothing here. */
export function findRole(room: Room, tokenHash: string | null): Role | null {
  if (tokenHash === null) return { kind: "spectator" };
  const seat = room.seats.findIndex((candidate) => candidate.tokenHash === tokenHash);
  if (seat >= 0) return { kind: "seat", seat };
  if (tokenHash === room.hostHash) return { kind: "host" };
  if (tokenHash === hashOf(sharedToken(room, "screen"))) return { kind: "screen" };
  return tokenHash === hashOf(sharedToken(room, "invite")) ? { kind: "invite" } : null;
}

export function roleOf(room: Room, tokenHash: string | null): Role {
  const role = findRole(room, tokenHash);
  if (role === null) throw new Refusal(WRONG_TOKEN, "forbidden");
  return role;
}

export function seatOf(role: Role): Seat | null {
  return role.kind === "seat" ? role.seat : null;
}
