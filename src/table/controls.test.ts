import { expect, test } from "vitest";
import { MOST_EVENTS_A_STEP } from "../engine/referee.ts";
import { tally } from "../engine/tally.testkit.ts";
import { tableReplay } from "../service/records.ts";
import { wholeLog } from "../service/whole-log.ts";
import { testServer } from "./table.testkit.ts";

const WITH_BOTS = [{ name: "Ann" }, { name: "Ben" }, { bot: "easy" }, { bot: "easy" }];
const whats = (events) => events.map(({ what }) => what);

/** The test game, with some of its rules replaced. */
const tallyWith = (change) => ({
  ...tally,
  async load(...given) {
    const rules = await tally.load(...given);
    return { ...rules, ...change(rules) };
  },
});

test("a move that was taken back is named in the frame, and is left out of what is told later", async () => {
  const server = await testServer();
  const { id, players } = await server.createTable();
  const [ann, ben] = players;
  await ann.act("add");
  const passed = await ann.act("pass");
  await ann.command("undo");
  expect(ben.frame.undone).toEqual([passed]);
  expect(whats((await server.join(id)).events)).toEqual(["add"]);
  expect(whats((await (await testServer(server)).join(id)).events)).toEqual(["add"]);
  expect(whats((await wholeLog(server.service, id)).events)).toEqual(["add"]);
  await ben.command("resign");
  const replay = await tableReplay(server.service, id, null);
  expect(replay.steps.map(({ caption }) => caption)).toEqual([null, "Ann: add", "Ben resigns"]);
});

test("undo gives no time back, also after a restart, and is refused once that time has run out", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable({ turnSeconds: 10 });
  const [ann] = players;
  await server.time.pass(6000);
  await ann.act("add");
  expect(ann.frame.deadlines).toEqual([{ seat: 0, at: 16_000 }]);
  await ann.command("undo");
  expect(ann.frame.deadlines).toEqual([{ seat: 0, at: 10_000 }]);
  const restarted = await (await testServer({ store: server.store })).join(id, tokens[0]);
  expect(restarted.frame.deadlines).toEqual([{ seat: 0, at: 10_000 }]);
  await ann.act("add");
  await server.time.pass(5000);
  await expect(ann.command("undo")).rejects.toThrow("has run out");
});

test("a player who has resigned cannot halt the game, and does not keep its timers running", async () => {
  const server = await testServer();
  const { players } = await server.createTable({ seats: WITH_BOTS, turnSeconds: 10 });
  const [ann, ben] = players;
  await ann.command("resign");
  for (const type of ["pause", "stop", "resume"])
    await expect(ann.command(type)).rejects.toThrow("You have left");
  ben.leave();
  await server.time.pass(30_000);
  expect(ann.frame.waitingOn).toEqual([1]);
  expect(ann.pulse.clock).toMatchObject({ now: 0, running: false });
});

test.each([false, true])(
  "when every person has resigned the bots finish at once (wall clock: %s)",
  async (race) => {
    const server = await testServer();
    server.askBot = async (_loaded, _level, { mustAct }) => (mustAct ? { type: "add" } : null);
    const { host, players } = await server.createTable({
      seats: WITH_BOTS,
      tempo: "leisurely",
      options: { race },
    });
    await players[0].command("stop");
    for (const player of players.slice(0, 2)) await player.command("resign");
    await expect(host.command("pause")).rejects.toThrow("the bots are finishing");
    await server.time.pass(0);
    expect(host.frame).toMatchObject({ status: "over", outcome: { ending: "goal" } });
    expect((await server.join((await host.command("rematch")).next)).frame.table.tempo).toBe("leisurely");
  },
);

test("a step without end pauses the table and says why, and the night can go on without it", async () => {
  const game = tallyWith(() => ({
    apply(_state, _seat, _action, step) {
      for (;;) step.emit({ type: "did" });
    },
  }));
  const server = await testServer({ game });
  const { host, players } = await server.createTable();
  await expect(players[0].act("add")).rejects.toThrow("may set each other off");
  expect(players[1].frame.table.halt).toMatchObject({
    kind: "paused",
    reason: expect.stringContaining("more effects"),
  });
  const { frame } = await server.join((await host.command("rematch")).next);
  expect(frame).toMatchObject({ status: "playing", table: { halt: null, earlierGames: 0 } });
  expect(server.faults).toEqual([]);
});

test.each([
  [
    "a bot that never ends its turn",
    {},
    (step) => ({ apply: (_state, _seat, _action, context) => step(context) }),
  ],
  [
    "a cue that is always due",
    { race: true },
    (step, { clock }) => ({
      clock: { ...clock, nextCue: () => 0, applyCue: (_state, context) => step(context) },
    }),
  ],
])("%s pauses the table, which then writes nothing more", async (_what, options, change) => {
  const busyStep = (context) => {
    for (let event = 0; event < MOST_EVENTS_A_STEP / 10; event++) context.emit({ type: "peeked" });
  };
  const server = await testServer({ game: tallyWith((rules) => change(busyStep, rules)) });
  const { table, host } = await server.createTable({ seats: [{ bot: "easy" }, { name: "Ann" }], options });
  await server.time.pass(1000);
  expect(host.frame.table.halt.reason).toContain("without coming to a person");
  const { seq } = table.log;
  await server.time.pass(10_000);
  expect(table.log.seq).toBe(seq);
  await host.command("resume");
  await server.time.pass(1000);
  expect(table.log.seq).toBeGreaterThan(seq + 10);
  expect(host.frame.table.halt).not.toBeNull();
});
