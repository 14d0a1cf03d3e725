import type { Seat, Tagged } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Act } from "../protocol/requests.ts";
import { botAt, nameAt, type TableConfig } from "./config.ts";
import type { Change } from "./log.ts";
import { isRunning, requireCurrent, type TableMatch, type TableState } from "./table-state.ts";
import * as text from "./text.ts";
import { deadlines } from "./timing.ts";
import { requireSeat, roleOf } from "./tokens.ts";

export function requireStarted({ match }: TableState): TableMatch {
  if (match === null) throw new Refusal(text.notStarted, "conflict");
  return match;
}

export function requireUnfinished(table: TableState): TableMatch {
  const match = requireStarted(table);
  if (match.referee.isOver(match.position)) throw new Refusal(text.gameOver, "conflict");
  requireCurrent(table);
  return match;
}

/** The game, if the owner of this seat may move in it now. */
export function requireControl(table: TableState, seat: Seat): TableMatch {
  const match = requireUnfinished(table);
  const { config } = table;
  if (config.halt) throw new Refusal(config.halt.reason ?? text.isHalted(config.halt.kind), "conflict");
  if (botAt(config, seat)) throw new Refusal(text.botHasYourSeat, "conflict");
  return match;
}

export function requireFresh({ log }: TableState, seat: Seat, seen: number, what: "move" | "undo"): void {
  if (log.isStale(seat, seen)) throw new Refusal(text.isStale(what), "conflict");
}

/** The client's id for a move, made unique at the table. */
export function actionIdOf(config: TableConfig, tokenHash: string | null, move: Act): string {
  return `${requireSeat(roleOf(config, tokenHash))}:${move.id}`;
}

/** A move that was sent before changes nothing: it is in the log already, or among the `refused`. */
export function decideMove(
  table: TableState,
  tokenHash: string | null,
  move: Act,
  refused: ReadonlyMap<string, Refusal>,
): Change | null {
  const actionId = actionIdOf(table.config, tokenHash, move);
  if (table.log.stepOfRecentAction(actionId) !== undefined) return null;
  const firstRefusal = refused.get(actionId);
  if (firstRefusal) throw firstRefusal;

  const seat = requireSeat(roleOf(table.config, tokenHash));
  const { referee, position } = requireControl(table, seat);
  if (move.seq > table.log.seq) throw new Refusal(text.stepNotReached(move.seq), "conflict");
  requireFresh(table, seat, move.seq, "move");
  return { result: referee.act(position, seat, move.action, table.clock.now), actionId };
}

/** Nothing if the game has moved on since step `seen`, while the bot thought. It is then asked again. */
export function decideBotMove(table: TableState, seat: Seat, seen: number, action: Tagged): Change | null {
  const { match, config, log, clock } = table;
  if (!match || !isRunning(match) || botAt(config, seat) === null || log.isStale(seat, seen)) return null;
  const { referee, position } = match;
  if (referee.rules.check(position.state, seat, action) !== undefined) return null;
  return { result: referee.act(position, seat, action, clock.now) };
}

/** The seat's default move, if its time has run out. */
export function decideTimeout({ match, config, clock }: TableState, seat: Seat): Change | null {
  if (!match || !isRunning(match)) return null;
  if (!deadlines(match).some((deadline) => deadline.seat === seat && deadline.at <= clock.now)) return null;
  const { referee, position } = match;
  const result = referee.act(position, seat, referee.defaultAction(position, seat), clock.now);
  return { result, notice: text.timeRanOut(nameAt(config, seat)) };
}

/** The next cue, if it is due. */
export function decideCue({ match, clock }: TableState): Change | null {
  const result = match && isRunning(match) ? match.referee.cue(match.position, clock.now) : null;
  return result && { result };
}
