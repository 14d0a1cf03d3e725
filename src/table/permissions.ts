import { Refusal } from "../engine/refusal.ts";
import type { Command } from "../protocol/requests.ts";
import type { TableState } from "./table-state.ts";
import * as text from "./text.ts";
import { isHost, type Role, seatOf } from "./tokens.ts";

/** The host leads the night. When the host has been away for a while, everyone who has joined does. */
export function mayLead(role: Role, { presence }: TableState): boolean {
  return isHost(role) || (role.kind === "person" && presence.longAway.host);
}

/** Answers why someone may not send a command, or nothing if they may. */
type Permission = (role: Role, table: TableState) => string | undefined;

const host: Permission = (role) => (isHost(role) ? undefined : text.onlyHost);
const leader: Permission = (role, table) => (mayLead(role, table) ? undefined : text.onlyLeader);
const person: Permission = (role) => (role.kind === "person" ? undefined : text.onlyPerson);
const player: Permission = (role) => (seatOf(role) === null ? text.onlyPlayer : undefined);
const hostOrPerson: Permission = ({ kind }) =>
  kind === "host" || kind === "person" ? undefined : text.onlyHostOrPlayer;
const invited: Permission = ({ kind }) =>
  kind === "screen" || kind === "spectator" ? text.onlyInvited : undefined;

const hostOrActivePlayer: Permission = (role, { match }) => {
  if (isHost(role)) return undefined;
  const seat = seatOf(role);
  if (seat === null) return text.onlyHostOrPlayer;
  return match?.position.resigned.includes(seat) ? text.youHaveResigned : undefined;
};

const leaderOrActivePlayer: Permission = (role, table) =>
  mayLead(role, table) ? undefined : hostOrActivePlayer(role, table);

const PERMISSIONS: Record<Command["type"], Permission> = {
  claim: invited,
  wait: invited,
  rename: person,
  portrait: person,
  leave: person,
  sit: hostOrPerson,
  "make-host": host,
  "add-seat": host,
  "remove-seat": host,
  "set-seat": host,
  configure: leader,
  start: leader,
  pause: hostOrActivePlayer,
  stop: hostOrActivePlayer,
  ready: player,
  resume: leaderOrActivePlayer,
  undo: player,
  skip: player,
  resign: player,
  "stand-in": leader,
  "take-back": player,
  reissue: host,
  wish: person,
  rematch: hostOrPerson,
  "next-game": leader,
  delete: host,
};

export function authorise(table: TableState, role: Role, command: Command): void {
  const permission = command.type === "rematch" && command.now ? leader : PERMISSIONS[command.type];
  const objection = permission(role, table);
  if (objection !== undefined) throw new Refusal(objection, "forbidden");
}
