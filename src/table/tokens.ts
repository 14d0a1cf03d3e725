import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Command } from "../protocol/requests.ts";
import { TOKEN_PREFIXES, WRONG_TOKEN } from "../protocol/roles.ts";
import { type Person, seatOfPerson, type TableConfig } from "./config.ts";
import * as text from "./text.ts";

/** What a token opens. `host` is the host's link, which has no seat; a person can have the same powers. */
export type Role =
  | { kind: "person"; person: Person; seat: Seat | null }
  | { kind: "host" | "screen" | "invite" | "spectator" };

const SECRET_BYTES = 16;
/** No vowels, so that no code spells a word. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 6;

export function hashOf(source: string): string {
  return bytesToHex(sha256(utf8ToBytes(source)));
}

/** `null` stands for a spectator, who has no token. */
export function hashOfToken(token: string | null | undefined): string | null {
  return token ? hashOf(token) : null;
}

function secretFrom(source: string): string {
  return hashOf(source).slice(0, SECRET_BYTES * 2);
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

export function isTableId(id: string): boolean {
  return /^[0-9a-f]{32}$/.test(id);
}

/** Two people who ask for the next game at once get the same table. */
export function nextTableId(id: string): string {
  return secretFrom(`after ${id}`);
}

export function newToken(kind: "seat" | "host" | "club" | "member"): string {
  return TOKEN_PREFIXES[kind] + bytesToHex(randomBytes(SECRET_BYTES));
}

/** Whoever knows all of `secrets` can be given this token again, though it is not stored. */
export function derivedToken(kind: "seat" | "club" | "member", secrets: (string | undefined)[]): string {
  return TOKEN_PREFIXES[kind] + secretFrom(JSON.stringify([kind, ...secrets]));
}

/**
 * The id under which a command's step is stored, and the token that it hands out if it makes one. Both follow from
 * the client's id, so that a command whose answer was lost can be answered again, though no token is stored.
 */
export function commandKeys(
  table: string,
  token: string | undefined,
  command: Command,
): { actionId: string | undefined; newToken: string } {
  if (command.id === undefined) return { actionId: undefined, newToken: newToken("seat") };
  const source = JSON.stringify([table, token, command.type, command.id]);
  return {
    actionId: `command:${secretFrom(`step ${source}`)}`,
    newToken: TOKEN_PREFIXES.seat + secretFrom(`token ${source}`),
  };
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
  const person = config.people.find((candidate) => candidate.tokenHash === tokenHash && !candidate.hasLeft);
  if (person) return { kind: "person", person, seat: seatOfPerson(config, person.id) };
  if (tokenHash === config.hostHash) return { kind: "host" };
  if (tokenHash === hashOf(sharedToken(config, "screen"))) return { kind: "screen" };
  return tokenHash === hashOf(sharedToken(config, "invite")) ? { kind: "invite" } : null;
}

export function roleOf(config: TableConfig, tokenHash: string | null): Role {
  const role = findRole(config, tokenHash);
  if (role === null) throw new Refusal(WRONG_TOKEN, "forbidden");
  return role;
}

export function isHost(role: Role): boolean {
  return role.kind === "person" ? role.person.isHost : role.kind === "host";
}

export function seatOf(role: Role): Seat | null {
  return role.kind === "person" ? role.seat : null;
}

export function requireSeat(role: Role): Seat {
  const seat = seatOf(role);
  if (seat !== null) return seat;
  throw new Refusal(role.kind === "screen" ? text.screenCannotAct : text.spectatorCannotAct, "forbidden");
}

export function requirePerson(role: Role): Person {
  if (role.kind === "person") return role.person;
  throw new Refusal(text.onlyPerson, "forbidden");
}
