import { makeKey } from "../engine/chance.ts";
import type { Game } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Command, NewTable } from "../protocol/requests.ts";
import type { CommandResult } from "../protocol/responses.ts";
import { authorise, changeFor } from "./commands.ts";
import { storedPlay } from "./log.ts";
import { newRoom, nextGameRoom, rematchRoom } from "./lobby.ts";
import { NO_SUCH_TABLE, openingOf } from "./saved-table.ts";
import type { Ports } from "./environment.ts";
import type { Room } from "./config.ts";
import type { Header } from "./store.ts";
import { Table } from "./table.ts";
import {
  hashOf,
  isTableId,
  newJoinCode,
  newStamp,
  newTableId,
  newToken,
  nextTableId,
  roleOf,
} from "./tokens.ts";

const TEND_EVERY = 1000;
const IDLE_BEFORE_LEAVING = 60_000;
const RESTARTING = new Refusal("The server is restarting. Try again in a moment.", "unavailable");
const LEFT_MEMORY = new Refusal("The table was put away just now. Try again.", "unavailable");

export interface NewlyLaid {
  table: Table;
  hostToken: string;
  seatTokens: (string | null)[];
}

interface Held {
  opening: Promise<Table>;
  table?: Table;
  usedAt: number;
}

/** The tables in memory: a cache of the store, from which idle ones leave. */
export class Tables {
  private readonly held = new Map<string, Held>();
  private stopTending: () => void;
  private isClosed = false;

  constructor(private readonly ports: Ports) {
    this.stopTending = ports.scheduler.after(TEND_EVERY, () => this.tend());
  }

  get size(): number {
    return this.held.size;
  }

  /** The table as the store has it now. */
  async open(id: string): Promise<Table> {
    if (!isTableId(id)) throw new Refusal(NO_SUCH_TABLE, "missing");
    if (this.isClosed) throw RESTARTING;
    const cached = this.held.get(id)?.table;
    if (cached?.closure) this.held.delete(id);
    else await cached?.refresh();
    const held = this.held.get(id) ?? { opening: Table.open(id, this.ports), usedAt: 0 };
    held.usedAt = this.ports.scheduler.now();
    this.held.set(id, held);
    try {
      return (held.table = await held.opening);
    } catch (fault) {
      if (this.held.get(id) === held) this.held.delete(id);
      throw fault;
    }
  }

  async create(request: NewTable): Promise<NewlyLaid> {
    const { shelf } = this.ports;
    const game = shelf.game(request.game);
    const hostToken = newToken("host");
    const seatTokens = request.seats.map(({ name, bot }) => (name && !bot ? newToken("seat") : null));
    const hashes = seatTokens.map((token) => token && hashOf(token));
    const room = newRoom(game, request, hashOf(hostToken), hashes);
    const editionId = request.edition ?? (await shelf.builtInEdition(game));
    await shelf.describeEdition(game, editionId);
    const table = await this.lay(game, { id: newTableId(), editionId, key: makeKey(request.seed) }, room);
    return { table, hostToken, seatTokens };
  }

  /** A code works until its game starts. */
  async findByCode(code: string): Promise<Table> {
    const id = await this.ports.store.findByCode(code.replace(/[\s-]/g, "").toUpperCase());
    const table = id === null ? null : await this.open(id);
    if (table && table.play === null) return table;
    throw new Refusal(
      "No table is waiting under that code. A code stops working when play starts.",
      "missing",
    );
  }

  async command(table: Table, tokenHash: string | null, command: Command): Promise<CommandResult> {
    authorise(roleOf(table.room, tokenHash), command);
    if (command.type === "rematch") return this.moveOn(table, null);
    if (command.type === "next-game") return this.moveOn(table, this.ports.shelf.game(command.game));
    if (command.type === "delete") return this.delete(table);
    const token = newToken("seat");
    await table.change(() => changeFor(table, roleOf(table.room, tokenHash), command, hashOf(token)));
    return command.type === "claim" || command.type === "reissue" ? { token } : {};
  }

  /** Sends away whoever is at a table that is no longer in the store. */
  abandon(id: string, message: string): void {
    this.held.get(id)?.table?.abandon(message);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.stopTending();
    const openings = [...this.held.values()].map(({ opening }) => opening);
    await Promise.allSettled(openings.map(async (opening) => (await opening).close(RESTARTING)));
  }

  private async lay(game: Game, given: Omit<Header, "game" | "joinCode">, room: Room): Promise<Table> {
    const header = { ...given, game: game.id, joinCode: newJoinCode() };
    const opening = await openingOf(header, room, this.ports.shelf);
    const play = opening && storedPlay(game, opening, null);
    await this.ports.store.create(header, { seq: 0, stamp: newStamp(), room, play });
    return this.open(header.id);
  }

  /** Lays the table that follows a finished one: a lobby for `chosen`, or else a rematch. */
  private async moveOn(table: Table, chosen: Game | null): Promise<CommandResult> {
    const { play, room, header } = table;
    const outcome = play?.referee.rules.outcome(play.position.state);
    if (!outcome) throw new Refusal("Finish this game first.", "conflict");
    if (room.next !== null && (await this.ports.store.find(room.next))) return { next: room.next };
    const game = chosen ?? table.game;
    const editionId = game === table.game ? header.editionId : await this.ports.shelf.builtInEdition(game);
    const nextRoom = chosen ? nextGameRoom(game, room, outcome) : rematchRoom(room, outcome);
    const next = nextTableId(room.next ?? header.id);
    await this.lay(game, { id: next, editionId, key: makeKey() }, nextRoom);
    await table.change(() => (table.room.next === next ? null : { room: { ...table.room, next } }));
    return { next };
  }

  private async delete(table: Table): Promise<CommandResult> {
    await this.ports.store.delete(table.header.id);
    table.abandon("The host has deleted this table.");
    return {};
  }

  private tend(): void {
    const { scheduler } = this.ports;
    // When the database is away every table meets the same fault, and one report a second says it all.
    let hasReported = false;
    for (const [id, held] of this.held) {
      this.tendOne(id, held).catch((fault: unknown) => {
        if (!hasReported) this.ports.report(fault, id);
        hasReported = true;
      });
    }
    this.stopTending = scheduler.after(TEND_EVERY, () => this.tend());
  }

  private async tendOne(id: string, held: Held): Promise<void> {
    const { table } = held;
    if (!table) return;
    const now = this.ports.scheduler.now();
    if (table.isNeeded) held.usedAt = now;
    if (table.closure === null && now - held.usedAt <= IDLE_BEFORE_LEAVING) return table.tend();
    this.held.delete(id);
    await table.close(LEFT_MEMORY);
  }
}
