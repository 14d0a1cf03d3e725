import type { Seat } from "../engine/game.ts";
import { readOptions } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Halt } from "../protocol/messages.ts";
import type { Command } from "../protocol/requests.ts";
import { requireControl, requireFresh, requirePlay, requireSeat } from "./moves.ts";
import type { Change } from "./log.ts";
import { addSeat, claimSeat, closeLobby, removeSeat, setSeat } from "./lobby.ts";
import { botAt, isPerson, nameAt, type Room, seatAt, withSeat } from "./config.ts";
import type { Table } from "./table.ts";
import type { Role } from "./tokens.ts";

/** The commands that are one step of the table that they are sent to. */
export type StepCommand = Exclude<Command, { type: "rematch" | "next-game" | "delete" }>;

const HOST = { kinds: ["host"], refusal: "Only the host can do that." };
const PLAYER = { kinds: ["seat"], refusal: "Only a player in a seat can do that." };
const EITHER = { kinds: ["host", "seat"], refusal: "Only the host or a player can do that." };
const INVITED = { kinds: ["host", "invite", "seat"], refusal: "You need the invite link to take a seat." };

const ALLOWED: Record<Command["type"], { kinds: string[]; refusal: string }> = {
  claim: INVITED,
  rename: PLAYER,
  leave: PLAYER,
  "add-seat": HOST,
  "remove-seat": HOST,
  "set-seat": HOST,
  configure: HOST,
  start: HOST,
  pause: EITHER,
  stop: EITHER,
  ready: PLAYER,
  resume: EITHER,
  undo: PLAYER,
  resign: PLAYER,
  "stand-in": HOST,
  "take-back": PLAYER,
  reissue: HOST,
  rematch: EITHER,
  "next-game": HOST,
  delete: HOST,
};

export function authorise(role: Role, { type }: Command): void {
  const { kinds, refusal } = ALLOWED[type];
  if (!kinds.includes(role.kind)) throw new Refusal(refusal, "forbidden");
}

function lobbyOf({ play, room }: Table): Room {
  if (play) throw new Refusal("This table is full, and its game has started.", "conflict");
  return room;
}

function nameOf(room: Room, role: Role): string {
  return role.kind === "seat" ? nameAt(room, role.seat) : "The host";
}

function requirePerson(room: Room, seat: Seat): void {
  if (!isPerson(seatAt(room, seat))) throw new Refusal("No person has that seat.", "conflict");
}

function configure(table: Table, command: Extract<Command, { type: "configure" }>): Change {
  const room = command.options ? lobbyOf(table) : table.room;
  const { tempo = room.tempo, turnSeconds = room.turnSeconds, hints = room.hints } = command;
  if (turnSeconds !== room.turnSeconds || hints !== room.hints) lobbyOf(table);
  const given = { ...room.options, ...command.options };
  const options = command.options ? readOptions(table.game.options, given, room.seats.length) : room.options;
  return { room: { ...room, options, tempo, turnSeconds, hints } };
}

function halt(table: Table, role: Role, kind: Halt["kind"]): Change | null {
  const { room, referee } = requirePlay(table);
  if (kind === "paused" && referee.rules.clock?.pausable === false) {
    throw new Refusal("At this pace there is no pause. You can stop for tonight.", "conflict");
  }
  if (room.halt?.kind === "stopped" || room.halt?.kind === kind) return null;
  const notice = `${nameOf(room, role)} ${kind === "paused" ? "paused the game" : "stopped for tonight"}.`;
  return { room: { ...room, halt: { kind, ready: [] } }, notice };
}

function resumed(room: Room): Change {
  return { room: { ...room, halt: null }, notice: "Play goes on." };
}

/** The room, going on again if it was stopped and now waits for nobody. */
function afterRollCall(room: Room, resigned: Seat[]): Room {
  if (room.halt?.kind !== "stopped") return room;
  const excused = [...room.halt.ready, ...resigned];
  const allReady = room.seats.every((_, seat) => excused.includes(seat) || botAt(room, seat) !== null);
  return allReady ? { ...room, halt: null } : room;
}

function ready(table: Table, seat: Seat): Change | null {
  const { room, position } = requirePlay(table);
  if (room.halt === null || room.halt.ready.includes(seat)) return null;
  const halt = { ...room.halt, ready: [...room.halt.ready, seat] };
  const after = afterRollCall({ ...room, halt }, position.resigned);
  return after.halt ? { room: after } : resumed(after);
}

function resume(table: Table, role: Role): Change | null {
  const { room } = requirePlay(table);
  if (room.halt?.kind === "stopped" && role.kind !== "host") {
    throw new Refusal("Only the host can go on before everyone is ready.", "forbidden");
  }
  return room.halt && resumed(room);
}

function standIn(table: Table, seat: Seat): Change {
  const { room, position } = requirePlay(table);
  requirePerson(room, seat);
  const name = nameAt(room, seat);
  if (table.presence().seats.includes(seat)) {
    throw new Refusal(`${name} is here. A bot can only stand in for someone absent.`, "conflict");
  }
  return {
    room: afterRollCall(withSeat(room, seat, { standIn: true }), position.resigned),
    notice: `A bot is playing for ${name}.`,
  };
}

function takeBack(room: Room, seat: Seat): Change | null {
  if (!seatAt(room, seat).standIn) return null;
  return { room: withSeat(room, seat, { standIn: false }), notice: `${nameAt(room, seat)} is back.` };
}

function reissue(room: Room, seat: Seat, tokenHash: string): Change {
  requirePerson(room, seat);
  const notice = `The host made a new link for ${nameAt(room, seat)}. The old one no longer works.`;
  return { room: withSeat(room, seat, { tokenHash }), notice };
}

function undo(table: Table, seat: Seat, seen = table.ledger.seq): Change {
  const { referee, position, room } = requireControl(table, seat);
  requireFresh(table, seat, seen, "undo");
  const ruling = referee.undo(position, seat, table.clock.now());
  return { ruling, notice: `${nameAt(room, seat)} took back a move.` };
}

function resign(table: Table, seat: Seat): Change {
  const { referee, position, room } = requirePlay(table);
  const ruling = referee.resign(position, seat, table.clock.now());
  return {
    ruling,
    room: afterRollCall(room, ruling.position.resigned),
    notice: `${nameAt(room, seat)} resigned.`,
  };
}

/** `newTokenHash` goes on the seat that a claim or a reissue is for. */
export function changeFor(
  table: Table,
  role: Role,
  command: StepCommand,
  newTokenHash: string,
): Change | null {
  switch (command.type) {
    case "claim":
      return { room: claimSeat(lobbyOf(table), command.name, newTokenHash, command.seat) };
    case "rename":
      return { room: withSeat(lobbyOf(table), requireSeat(role), { name: command.name }) };
    case "leave":
      return { room: setSeat(table.game, lobbyOf(table), requireSeat(role), null) };
    case "add-seat":
      return { room: addSeat(table.game, lobbyOf(table)) };
    case "remove-seat":
      return { room: removeSeat(table.game, lobbyOf(table), command.seat) };
    case "set-seat":
      return { room: setSeat(table.game, lobbyOf(table), command.seat, command.bot) };
    case "configure":
      return configure(table, command);
    case "start":
      return { room: closeLobby(table.game, lobbyOf(table)) };
    case "pause":
      return halt(table, role, "paused");
    case "stop":
      return halt(table, role, "stopped");
    case "ready":
      return ready(table, requireSeat(role));
    case "resume":
      return resume(table, role);
    case "undo":
      return undo(table, requireSeat(role), command.seq);
    case "resign":
      return resign(table, requireSeat(role));
    case "stand-in":
      return standIn(table, command.seat);
    case "take-back":
      return takeBack(table.room, requireSeat(role));
    case "reissue":
      return reissue(table.room, command.seat, newTokenHash);
  }
}
