import type { Seat } from "../engine/game.ts";
import type { Ruling } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Act } from "../protocol/requests.ts";
import type { Play } from "./timing.ts";
import type { Watcher } from "./connections.ts";
import { botAt } from "./config.ts";
import type { Table } from "./table.ts";
import { type Role, roleOf } from "./tokens.ts";

const REFUSALS_REMEMBERED = 100;
const refusals = new WeakMap<Table, Map<string, Refusal>>();

export function requireSeat(role: Role): Seat {
  if (role.kind === "seat") return role.seat;
  const who = role.kind === "screen" ? "The shared screen" : "A spectator";
  throw new Refusal(`${who} cannot act: only a player in a seat can.`, "forbidden");
}

export function requirePlay({ play }: Table): Play {
  if (play === null) throw new Refusal("The game has not started yet.", "conflict");
  if (play.referee.isOver(play.position)) throw new Refusal("The game is over.", "conflict");
  return play;
}

/** The game, if the owner of this seat may move in it now. */
export function requireControl(table: Table, seat: Seat): Play {
  const play = requirePlay(table);
  if (play.room.halt) throw new Refusal(`The table is ${play.room.halt.kind}.`, "conflict");
  if (botAt(play.room, seat)) throw new Refusal("A bot is playing for you. Take your seat back.", "conflict");
  return play;
}

export function requireFresh({ ledger }: Table, seat: Seat, seen: number, what: "move" | "undo"): void {
  if (ledger.isStale(seat, seen)) {
    throw new Refusal(`That ${what} is stale: the game has moved on since you chose it.`, "conflict");
  }
}

function decide(table: Table, seat: Seat, { seq, action }: Act): Ruling {
  const { referee, position } = requireControl(table, seat);
  if (seq > table.ledger.seq) throw new Refusal(`The table has not reached step ${seq}.`, "conflict");
  requireFresh(table, seat, seq, "move");
  return referee.act(position, seat, action, table.clock.now());
}

function remember(table: Table, actionId: string, refusal: Refusal): void {
  const earlier = [...(refusals.get(table) ?? [])].slice(1 - REFUSALS_REMEMBERED);
  refusals.set(table, new Map([...earlier, [actionId, refusal]]));
}

/** Answers the step that holds the action. An id that was sent before gets its first answer. */
export async function act(table: Table, tokenHash: string | null, message: Act): Promise<number> {
  let actionId: string | undefined;
  try {
    const seq = await table.change(() => {
      const seat = requireSeat(roleOf(table.room, tokenHash));
      actionId = `${seat}:${message.id}`;
      if (table.ledger.accepted.has(actionId)) return null;
      const first = refusals.get(table)?.get(actionId);
      if (first) throw first;
      return { ruling: decide(table, seat, message), actionId };
    });
    return table.ledger.accepted.get(actionId ?? "") ?? seq;
  } catch (fault) {
    if (!(fault instanceof Refusal) || fault.kind === "unavailable" || actionId === undefined) throw fault;
    const accepted = await table.stepOfOldAction(actionId, message.seq);
    if (accepted !== null) return accepted;
    remember(table, actionId, fault);
    throw fault;
  }
}

/** Sends a frame if the client's step is not the table's. Answers the table's step. */
export async function sync(table: Table, watcher: Watcher, seen: number): Promise<number> {
  if (seen > table.ledger.seq) await table.catchUp();
  const { seq } = table.ledger;
  if (seen === seq) watcher.pulse(table.pulse());
  else table.audience.send(watcher, seen < seq ? seen : -1);
  return seq;
}
