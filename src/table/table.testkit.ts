import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { loadGame } from "../engine/load.ts";
import { tally } from "../engine/tally.testkit.ts";
import { newTable } from "../protocol/requests.ts";
import { openSqlite } from "../store/sqlite.ts";
import { SqliteWriter } from "../store/sqlite-writer.ts";
import { act } from "./moves.ts";
import { Tables } from "./table-cache.ts";
import { hashOf } from "./tokens.ts";

/** Time that passes only when told to. */
export class VirtualTime {
  time = 0;
  tasks = new Set();
  now = () => this.time;

  after(milliseconds, run) {
    const task = { at: this.time + Math.max(0, milliseconds), run };
    this.tasks.add(task);
    return () => this.tasks.delete(task);
  }

  async pass(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      // SQLite answers at once, so work under way ends within a few turns of the event loop.
      for (let turn = 0; turn < 12; turn++) await new Promise(setImmediate);
      const [task] = [...this.tasks].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!task) break;
      this.tasks.delete(task);
      this.time = task.at;
      task.run();
    }
    this.time = end;
  }
}

/** Virtual time cannot wait for another thread. */
function writerOnThisThread(path) {
  const writer = new SqliteWriter(path);
  return { write: async (statements) => writer.write(statements), close: async () => writer.close() };
}

/** A connection, as a test sees it. */
class Guest {
  frames = [];
  dismissal = null;

  constructor(club, table, token) {
    Object.assign(this, { club, table, tokenHash: token ? hashOf(token) : null });
    table.join(this);
  }

  send = (frame) => this.frames.push({ ...structuredClone(frame), table: frame.table ?? this.frame.table });
  pulse = () => undefined;
  dismiss = (message) => (this.dismissal = message);
  leave = () => this.table.leave(this);
  command = (type, rest) => this.club.tables.command(this.table, this.tokenHash, { type, ...rest });
  act = (type, { id = crypto.randomUUID(), seq = this.frame.seq } = {}) =>
    act(this.table, this.tokenHash, { id, seq, action: { type } });

  get frame() {
    return this.frames.at(-1);
  }

  get events() {
    return this.frames.flatMap(({ events }) => events);
  }
}

/** One server's tables, on a real database and a virtual clock. Clubs given one store are rival servers. */
export async function openClub({ store, game = tally, relay, scheduler: time = new VirtualTime() } = {}) {
  if (!store) {
    const folder = mkdtempSync(join(tmpdir(), "gamenight-"));
    store = await openSqlite(folder, writerOnThisThread);
    onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  }
  const shelf = {
    game: () => game,
    builtInEdition: () => store.keepEdition(game.id, { step: "1" }),
    describeEdition: async () => ({ name: "Test", reconstructed: false }),
    load: async (_game, id, players, options) =>
      loadGame(game, (await store.edition(id)).files, players, options),
  };
  const faults = [];
  const think = async ({ rules }, level, prompt) => game.bot(level, rules).choose(prompt);
  const ports = {
    store,
    shelf,
    scheduler: time,
    relay,
    think,
    awaitCostlyTurn: async () => undefined,
    report: (fault) => faults.push(fault),
  };
  const club = {
    store,
    ports,
    time,
    faults,
    tables: new Tables(ports),
    join: async (id, token) => new Guest(club, await club.tables.open(id), token),
    /** Lays a table, and connects its host and each person. */
    async lay(request = {}) {
      const seats = [{ name: "Ann" }, { name: "Ben" }];
      const given = newTable.parse({ game: game.id, seats, tempo: "instant", seed: 1, ...request });
      const { table, hostToken, seatTokens: tokens } = await club.tables.create(given);
      const { id } = table.header;
      const guests = await Promise.all(tokens.map((token) => token && club.join(id, token)));
      return { id, table, tokens, guests, host: await club.join(id, hostToken) };
    },
  };
  return club;
}
