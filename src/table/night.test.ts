import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { FAIR_WAIT } from "./absences.ts";
import { openTestStore, testServer } from "./table.testkit.ts";

const NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve"];
/** Whoever makes the table sits first, and is its host in person. */
const HOST = "Ann";

/** A night as its people see it. It keeps its own count of who won what, by name. */
class Night {
  tokens = new Map();
  clients = new Map();
  wins = new Map(NAMES.map((name) => [name, 0]));
  gamesFinished = 0;

  static async start(store) {
    const night = new Night();
    night.server = await testServer({ store });
    night.server.askBot = async (_loaded, _level, { mustAct, chance }) =>
      mustAct ? { type: chance.below(4) === 0 ? "pass" : "add" } : null;
    const seats = [{ name: HOST }, { name: "Ben" }, { bot: "random" }, {}];
    const { id, host, players, tokens, invite } = await night.server.createTable({ seats, lobby: true });
    await host.command("make-host", { person: players[0].frame.table.you });
    for (const client of [host, players[0], players[1]]) client.leave();
    night.tokens.set(HOST, tokens[0]).set("Ben", tokens[1]);
    night.invite = invite;
    await night.goTo(id, [HOST, "Ben"]);
    return night;
  }

  get frame() {
    return this.door.frame;
  }

  async goTo(id, present) {
    this.door?.leave();
    this.door = await this.server.join(id, this.invite);
    for (const name of present) {
      this.disconnect(name);
      await this.connect(name);
    }
  }

  async connect(name) {
    const token = this.tokens.get(name);
    if (token && !this.clients.has(name))
      this.clients.set(name, await this.server.join(this.door.table.id, token));
  }

  disconnect(name) {
    this.clients.get(name)?.leave();
    this.clients.delete(name);
  }

  /** Sends it twice, as a page does that has lost the answer. A refusal must leave the table as it was. */
  async send(client, type, rest) {
    if (!client) return undefined;
    const command = { ...rest, id: crypto.randomUUID() };
    const { log } = client.table;
    const before = log.seq;
    const first = await client.command(type, command).catch((fault) => {
      expect(fault).toBeInstanceOf(Refusal);
      expect(log.seq).toBe(before);
    });
    if (first === undefined) return undefined;
    const after = log.seq;
    expect(await client.command(type, command)).toEqual(first);
    expect(log.seq).toBe(after);
    return first;
  }

  /** Lets the bots play, and follows the night to its next table. */
  async settle(milliseconds = 0) {
    await this.server.time.pass(milliseconds);
    for (let { frame } = this; frame.table.next !== null; { frame } = this) {
      for (const seat of frame.outcome?.winners ?? []) {
        const { name, bot } = frame.table.seats[seat];
        if (!bot) this.wins.set(name, this.wins.get(name) + 1);
      }
      this.gamesFinished += Number(frame.status === "over");
      await this.goTo(frame.table.next, [...this.clients.keys()]);
      await this.server.time.pass(0);
    }
  }

  async do({ what, name, seat }) {
    const client = this.clients.get(name);
    if (what === "join" && !this.tokens.has(name)) {
      const joined =
        (await this.send(this.door, "claim", { name })) ?? (await this.send(this.door, "wait", { name }));
      this.tokens.set(name, joined.token);
    }
    if (what === "join") await this.connect(name);
    else if (what === "go away") this.disconnect(name);
    else if (what === "leave") await this.leave(name);
    else if (what === "play") await this.play(seat === 0 ? "pass" : "add", seat * 4 + 1);
    else if (what === "sit") await this.send(client, "sit", { person: client?.frame.table.you, seat });
    else if (what !== "wait") await this.send(client, what, { seat, game: "tally", bot: "random" });
    await this.settle(what === "wait" ? FAIR_WAIT : 0);
    for (const [held, { dismissal }] of this.clients) if (dismissal) this.forget(held);
    for (const { name: gone, hasLeft } of this.frame.table.people) if (hasLeft) this.forget(gone);
  }

  async leave(name) {
    if (await this.send(this.clients.get(name), "leave")) this.forget(name);
  }

  forget(name) {
    this.disconnect(name);
    this.tokens.delete(name);
  }

  /** Whoever has the turn plays, if they are here. */
  async play(type, times) {
    const hasMove = ({ frame }) => frame.actions.some(({ action }) => action.type === type);
    for (let time = 0; time < times; time++) await [...this.clients.values()].find(hasMove)?.act(type);
  }

  /** With nobody's help but this person's, and with everyone else gone, another game is finished and left behind. */
  async moveOnAlone(name) {
    for (const other of NAMES) if (other !== name) this.disconnect(other);
    const finished = this.gamesFinished;
    await this.settle(FAIR_WAIT);
    const client = this.clients.get(name);
    await client.command("start");
    await client.command("resume");
    for (const { seat } of this.frame.table.people) {
      const isOthers = seat !== null && seat !== client.frame.seat;
      if (isOthers && this.frame.status === "playing") await client.command("stand-in", { seat });
    }
    if (this.frame.status === "playing" && client.frame.seat !== null) await client.command("resign");
    await this.settle();
    await client.command("next-game", { game: "tally" });
    await this.settle();
    expect([this.gamesFinished, this.frame.status]).toEqual([finished + 1, "waiting"]);
  }

  expectTrueScores() {
    const { people, seats, earlierGames } = this.frame.table;
    const shown = new Map(people.map(({ name, wins }) => [name, wins]));
    expect(NAMES.map((name) => shown.get(name) ?? 0)).toEqual([...this.wins.values()]);
    expect(earlierGames).toBe(this.gamesFinished);
    const seated = seats.filter(({ name, bot }) => name && !bot);
    expect(seated.map(({ wins }) => wins)).toEqual(seated.map(({ name }) => this.wins.get(name)));
    expect(new Set(seated.map(({ name }) => name)).size).toBe(seated.length);
  }
}

const WEIGHTS = {
  join: 4,
  "go away": 1,
  leave: 1,
  sit: 2,
  wait: 1,
  play: 7,
  start: 5,
  undo: 1,
  resign: 3,
  pause: 1,
  stop: 1,
  ready: 1,
  resume: 1,
  "stand-in": 1,
  "take-back": 1,
  "set-seat": 1,
  "add-seat": 1,
  rematch: 5,
  "next-game": 3,
};
const happening = fc.record({
  what: fc.oneof(
    ...Object.entries(WEIGHTS).map(([what, weight]) => ({ arbitrary: fc.constant(what), weight })),
  ),
  name: fc.constantFrom(HOST, HOST, HOST, ...NAMES),
  seat: fc.nat(3),
});

test("on any night each person's wins are the games that they won, and anyone present can move it on", async () => {
  const store = await openTestStore();
  let gamesFinished = 0;
  const nights = fc.asyncProperty(
    fc.array(happening, { minLength: 80, maxLength: 100 }),
    fc.constantFrom(...NAMES),
    async (happenings, lastToStay) => {
      const night = await Night.start(store);
      for (const next of happenings) {
        await night.do(next);
        night.expectTrueScores();
      }
      gamesFinished += night.gamesFinished;
      await night.do({ what: "join", name: lastToStay });
      await night.moveOnAlone(lastToStay);
      night.expectTrueScores();
      expect(night.server.faults).toEqual([]);
      await night.server.service.tables.close();
    },
  );
  await fc.assert(nights, { seed: 16, numRuns: 20 });
  expect(gamesFinished, "the nights must be long enough to have games in them").toBeGreaterThan(10);
}, 60_000);
