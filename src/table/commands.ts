import type { Seat } from "../engine/game.ts";
import { readOptions } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Halt } from "../protocol/messages.ts";
import type { Command } from "../protocol/requests.ts";
import { requireControl, requireFresh, requireUnfinished } from "./moves.ts";
import type { Change } from "./log.ts";
import { addSeat, claimSeat, closeLobby, removeSeat, setSeat } from "./lobby.ts";
import { botAt, isPerson, nameAt, type TableConfig, seatAt, withSeat } from "./config.ts";
import type { TableState } from "./table-state.ts";
import { requireSeat, type Role, roleOf } from "./tokens.ts";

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

function lobbyOf({ match, config }: TableState): TableConfig {
  if (match) throw new Refusal("This table is full, and its game has started.", "conflict");
  return config;
}

function nameOf(config: TableConfig, role: Role): string {
  return role.kind === "seat" ? nameAt(config, role.seat) : "The host";
}

function requirePerson(config: TableConfig, seat: Seat): void {
  if (!isPerson(seatAt(config, seat))) throw new Refusal("No person has that seat.", "conflict");
}

function configure(table: TableState, command: Extract<Command, { type: "configure" }>): Change {
  const config = command.options ? lobbyOf(table) : table.config;
  const { tempo = config.tempo, turnSeconds = config.turnSeconds, hints = config.hints } = command;
  if (turnSeconds !== config.turnSeconds || hints !== config.hints) lobbyOf(table);
  const given = { ...config.options, ...command.options };
  const options = command.options
    ? readOptions(table.game.options, given, config.seats.length)
    : config.options;
  return { config: { ...config, options, tempo, turnSeconds, hints } };
}

function halt(table: TableState, role: Role, kind: Halt["kind"]): Change | null {
  const { config, referee } = requireUnfinished(table);
  if (kind === "paused" && referee.rules.clock?.pausable === false) {
    throw new Refusal("At this pace there is no pause. You can stop for tonight.", "conflict");
  }
  if (config.halt?.kind === "stopped" || config.halt?.kind === kind) return null;
  const notice = `${nameOf(config, role)} ${kind === "paused" ? "paused the game" : "stopped for tonight"}.`;
  return { config: { ...config, halt: { kind, ready: [] } }, notice };
}

function resumed(config: TableConfig): Change {
  return { config: { ...config, halt: null }, notice: "Play goes on." };
}

/** The config, going on again if it was stopped and now waits for nobody. */
function resumedIfAllReady(config: TableConfig, resigned: Seat[]): TableConfig {
  if (config.halt?.kind !== "stopped") return config;
  const notAwaited = [...config.halt.ready, ...resigned];
  const allReady = config.seats.every((_, seat) => notAwaited.includes(seat) || botAt(config, seat) !== null);
  return allReady ? { ...config, halt: null } : config;
}

function ready(table: TableState, seat: Seat): Change | null {
  const { config, position } = requireUnfinished(table);
  if (config.halt === null || config.halt.ready.includes(seat)) return null;
  const halt = { ...config.halt, ready: [...config.halt.ready, seat] };
  const after = resumedIfAllReady({ ...config, halt }, position.resigned);
  return after.halt ? { config: after } : resumed(after);
}

function resume(table: TableState, role: Role): Change | null {
  const { config } = requireUnfinished(table);
  if (config.halt?.kind === "stopped" && role.kind !== "host") {
    throw new Refusal("Only the host can go on before everyone is ready.", "forbidden");
  }
  return config.halt && resumed(config);
}

function standIn(table: TableState, seat: Seat): Change {
  const { config, position } = requireUnfinished(table);
  requirePerson(config, seat);
  const name = nameAt(config, seat);
  if (table.presence.seats.includes(seat)) {
    throw new Refusal(`${name} is here. A bot can only stand in for someone absent.`, "conflict");
  }
  return {
    config: resumedIfAllReady(withSeat(config, seat, { standIn: true }), position.resigned),
    notice: `A bot is playing for ${name}.`,
  };
}

function takeBack(config: TableConfig, seat: Seat): Change | null {
  if (!seatAt(config, seat).standIn) return null;
  return { config: withSeat(config, seat, { standIn: false }), notice: `${nameAt(config, seat)} is back.` };
}

function reissue(config: TableConfig, seat: Seat, tokenHash: string): Change {
  requirePerson(config, seat);
  const notice = `The host made a new link for ${nameAt(config, seat)}. The old one no longer works.`;
  return { config: withSeat(config, seat, { tokenHash }), notice };
}

function undo(table: TableState, seat: Seat, seen = table.log.seq): Change {
  const { referee, position, config } = requireControl(table, seat);
  requireFresh(table, seat, seen, "undo");
  const result = referee.undo(position, seat, table.clock.now);
  return { result, notice: `${nameAt(config, seat)} took back a move.` };
}

function resign(table: TableState, seat: Seat): Change {
  const { referee, position, config } = requireUnfinished(table);
  const result = referee.resign(position, seat, table.clock.now);
  return {
    result,
    config: resumedIfAllReady(config, result.position.resigned),
    notice: `${nameAt(config, seat)} resigned.`,
  };
}

/** `newTokenHash` goes on the seat that a claim or a reissue is for. */
export function decideCommand(
  table: TableState,
  tokenHash: string | null,
  command: StepCommand,
  newTokenHash: string,
): Change | null {
  const role = roleOf(table.config, tokenHash);
  switch (command.type) {
    case "claim":
      return { config: claimSeat(lobbyOf(table), command.name, newTokenHash, command.seat) };
    case "rename":
      return { config: withSeat(lobbyOf(table), requireSeat(role), { name: command.name }) };
    case "leave":
      return { config: setSeat(table.game, lobbyOf(table), requireSeat(role), null) };
    case "add-seat":
      return { config: addSeat(table.game, lobbyOf(table)) };
    case "remove-seat":
      return { config: removeSeat(table.game, lobbyOf(table), command.seat) };
    case "set-seat":
      return { config: setSeat(table.game, lobbyOf(table), command.seat, command.bot) };
    case "configure":
      return configure(table, command);
    case "start":
      return { config: closeLobby(table.game, lobbyOf(table)) };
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
      return takeBack(table.config, requireSeat(role));
    case "reissue":
      return reissue(table.config, command.seat, newTokenHash);
  }
}
