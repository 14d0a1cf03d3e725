// The commands that act on a game in play: pausing, undoing, resigning and stand-ins.
import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Halt } from "../protocol/messages.ts";
import { botAt, isDeserted, nameAt, nameOfPerson, seatAt, type TableConfig, withSeat } from "./config.ts";
import type { Change } from "./log.ts";
import { requireControl, requireFresh, requireStarted, requireUnfinished } from "./moves.ts";
import { mayLead } from "./permissions.ts";
import type { TableState } from "./table-state.ts";
import * as text from "./text.ts";
import { timerEnd } from "./timing.ts";
import { isHost, type Role } from "./tokens.ts";

export function halt(table: TableState, role: Role, kind: Halt["kind"]): Change | null {
  const { config, referee, position } = requireUnfinished(table);
  if (isDeserted(config, position.resigned)) throw new Refusal(text.botsAreFinishing, "conflict");
  if (kind === "paused" && referee.rules.clock?.pausable === false)
    throw new Refusal(text.noPause, "conflict");
  if (config.halt?.kind === "stopped" || config.halt?.kind === kind) return null;
  const name = role.kind === "person" ? nameOfPerson(config, role.person) : text.theHost;
  return { config: { ...config, halt: { kind, ready: [] } }, notice: text.halted(name, kind) };
}

function resumed(config: TableConfig): Change {
  return { config: { ...config, halt: null }, notice: text.playGoesOn };
}

/** The config, going on again if it was halted and now waits for nobody. */
function resumedIfAllReady(config: TableConfig, resigned: Seat[]): TableConfig {
  if (config.halt?.kind !== "stopped" && !isDeserted(config, resigned)) return config;
  const notAwaited = [...(config.halt?.ready ?? []), ...resigned];
  const allReady = config.seats.every((_, seat) => notAwaited.includes(seat) || botAt(config, seat) !== null);
  return allReady ? { ...config, halt: null } : config;
}

export function readyToGoOn(table: TableState, seat: Seat): Change | null {
  if (table.config.halt === null || table.config.halt.ready.includes(seat)) return null;
  const { config, position } = requireUnfinished(table);
  const halt = { ...table.config.halt, ready: [...table.config.halt.ready, seat] };
  const after = resumedIfAllReady({ ...config, halt }, position.resigned);
  return after.halt ? { config: after } : resumed(after);
}

export function resume(table: TableState, role: Role): Change | null {
  if (requireStarted(table).config.halt === null) return null;
  const { config } = requireUnfinished(table);
  if (config.halt?.kind === "stopped" && !mayLead(role, table))
    throw new Refusal(text.notAllReady, "forbidden");
  return resumed(config);
}

/** The host need not wait for someone who is away. Anyone else must. */
export function standIn(table: TableState, role: Role, seat: Seat): Change | null {
  const occupant = seatAt(table.config, seat);
  if (occupant.kind !== "person") throw new Refusal(text.noPersonInSeat, "conflict");
  if (occupant.standIn) return null;
  const { config, position } = requireUnfinished(table);
  const { seats, longAway } = table.presence;
  const name = nameAt(config, seat);
  if (seats.includes(seat)) throw new Refusal(text.isHere(name), "conflict");
  if (!isHost(role) && !longAway.seats.includes(seat)) throw new Refusal(text.hasJustGone(name), "conflict");
  return {
    config: resumedIfAllReady(withSeat(config, seat, { ...occupant, standIn: true }), position.resigned),
    notice: text.botPlaysFor(name),
  };
}

export function takeBack(config: TableConfig, seat: Seat): Change | null {
  const occupant = seatAt(config, seat);
  if (occupant.kind !== "person" || !occupant.standIn) return null;
  return {
    config: withSeat(config, seat, { ...occupant, standIn: false }),
    notice: text.isBack(nameAt(config, seat)),
  };
}

/** The turn timer goes back to where it would be had the move not been made. */
export function undo(table: TableState, seat: Seat, seen = table.log.seq): Change | null {
  const { log, clock } = table;
  if (log.hasUndoneSince(seat, seen)) return null;
  const { referee, position, config } = requireControl(table, seat);
  requireFresh(table, seat, seen, "undo");
  const result = referee.undo(position, seat, clock.now);
  const { previous } = log.standing;
  const deadline = previous && timerEnd(config, previous);
  if (deadline && deadline <= clock.now) throw new Refusal(text.tooLateToUndo, "conflict");
  return { result, notice: text.tookBack(nameAt(config, seat)) };
}

export function resign(table: TableState, seat: Seat): Change | null {
  if (table.match?.position.resigned.includes(seat)) return null;
  const { referee, position, config } = requireUnfinished(table);
  const result = referee.resign(position, seat, table.clock.now);
  return {
    result,
    config: resumedIfAllReady(config, result.position.resigned),
    notice: text.resigned(nameAt(config, seat)),
  };
}
