import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { tally } from "../engine/tally.testkit.ts";
import { newTable } from "../protocol/requests.ts";
import { tokenIn } from "../protocol/roles.ts";
import { runCommand } from "../service/commands.ts";
import { admit } from "../service/connection.ts";
import { startService } from "../service/service.ts";
import { createTable } from "../service/tables.ts";
import { openSqlite } from "../store/sqlite.ts";
import { SqliteWriter } from "../store/sqlite-writer.ts";

const LOCAL_ADDRESS = { address: "http://localhost/", reach: "this-machine", canOpenLan: false };

/** Time that passes only when told to. */
export class VirtualTime {
  time = 0;
  timers = new Set();
  now = () => this.time;

  after(milliseconds, run) {
    const timer = { at: this.time + Math.max(0, milliseconds), run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  async pass(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      // SQLite answers at once, so work under way ends within a few turns of the event loop.
      for (let turn = 0; turn < 12; turn++) await new Promise(setImmediate);
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      this.time = timer.at;
      timer.run();
    }
    this.time = end;
  }
}

/** A real database that writes on this thread, since virtual time cannot wait for another. */
export async function openTestStore() {
  const folder = mkdtempSync(join(tmpdir(), "gamenight-"));
  const store = await openSqlite(folder, (path) => {
    const writer = new SqliteWriter(path);
    return { write: async (statements) => writer.write(statements), close: async () => writer.close() };
  });
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  return store;
}

/** A connection that keeps all that it is sent. */
class TestClient {
  frames = [];
  live = [];
  dismissal = null;

  constructor(service, table, token, joinTable) {
    Object.assign(this, { service, table, token });
    this.connection = joinTable({
      frame: (frame) => this.frames.push({ table: this.frame?.table, ...structuredClone(frame) }),
      pulse: (pulse) => (this.pulse = structuredClone(pulse)),
      live: (message) => this.live.push(message),
      dismissed: ({ message }) => (this.dismissal = message),
    });
  }

  leave = () => this.connection.leave();
  sync = (seq) => this.connection.sync(seq);
  command = (type, rest) => runCommand(this.service, this.table.id, this.token, { type, ...rest });
  act = (type, { id = crypto.randomUUID(), seq = this.frame.seq } = {}) =>
    this.connection.act({ id, seq, action: { type } });

  get frame() {
    return this.frames.at(-1);
  }

  get events() {
    return this.frames.flatMap(({ events }) => events);
  }
}

/** One server's tables, with no network, on a virtual clock. Two that are given one store race to write to it. */
export async function testServer({
  store,
  game = tally,
  relay,
  push,
  scheduler: time = new VirtualTime(),
} = {}) {
  store ??= await openTestStore();
  const faults = [];
  const service = startService({
    store,
    scheduler: time,
    relay,
    push,
    allowSeed: true,
    wallTime: () => Date.now(),
    findGame: () => game,
    builtInFiles: () => ({ "edition.yaml": "name: Test\nreconstructed: false", step: "1" }),
    askBot: (...question) => server.askBot(...question),
    waitForCostlyAction: async () => undefined,
    report: (fault) => faults.push(fault),
  });
  const server = {
    store,
    service,
    time,
    faults,
    askBot: async ({ rules }, level, prompt) => game.bot(level, rules).choose(prompt),
    async join(id, token) {
      const joinTable = await admit(service, { table: id, token }, "test");
      return new TestClient(service, await service.tables.open(id), token, joinTable);
    },
    /** Creates a table, and connects its host and each person. */
    async createTable(request = {}) {
      const seats = [{ name: "Ann" }, { name: "Ben" }];
      const given = newTable.parse({ game: game.id, seats, tempo: "instant", seed: 1, ...request });
      const created = await createTable(service, given, LOCAL_ADDRESS);
      const { id, links } = created;
      const tokens = created.seats.map((seat) => seat?.token);
      const players = await Promise.all(tokens.map((token) => token && server.join(id, token)));
      const host = await server.join(id, tokenIn(links.host));
      return { id, table: host.table, tokens, players, host, invite: tokenIn(links.invite) };
    },
  };
  return server;
}
