import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { TOKEN_PREFIXES, WRONG_TOKEN } from "../protocol/roles.ts";
import type { TableConfig } from "./config.ts";

export type Role = { kind: "seat"; seat: Seat } | { kind: "host" | "screen" | "invite" | "spectator" };

const SECRET_BYTES = 16;
/** No vowels, so that no code spells a word. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 6;

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** `null` stands for a spectator, who has no token. */
export function hashOfToken(token: string | null | undefined): string | null {
  return token ? hashOf(token) : null;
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
export function sharedToken(config: TableConfig, kind: "screen" | "invite"): string {
  return TOKEN_PREFIXES[kind] + secretFrom(`${kind} ${config.hostHash}`);
}

export function newJoinCode(): string {
  const letters = [...randomBytes(CODE_LENGTH)].map((byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  return letters.join("");
}

/** `tokenHash` is `null` for a spectator. The answer is `null` if the token opens nothing here. */
export function findRole(config: TableConfig, tokenHash: string | null): Role | null {
  if (tokenHash === null) return { kind: "spectator" };
  const seat = config.seats.findIndex((candidate) => candidate.tokenHash === tokenHash);
  if (seat >= 0) return { kind: "seat", seat };
  if (tokenHash === config.hostHash) return { kind: "host" };
  if (tokenHash === hashOf(sharedToken(config, "screen"))) return { kind: "screen" };
  return tokenHash === hashOf(sharedToken(config, "invite")) ? { kind: "invite" } : null;
}

export function roleOf(config: TableConfig, tokenHash: string | null): Role {
  const role = findRole(config, tokenHash);
  if (role === null) throw new Refusal(WRONG_TOKEN, "forbidden");
  return role;
}

export function requireSeat(role: Role): Seat {
  if (role.kind === "seat") return role.seat;
  const who = role.kind === "screen" ? "The shared screen" : "A spectator";
  throw new Refusal(`${who} cannot act: only a player in a seat can.`, "forbidden");
}

export function seatOf(role: Role): Seat | null {
  return role.kind === "seat" ? role.seat : null;
}
