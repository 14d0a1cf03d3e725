import { describe, expect, test } from "vitest";
import { quickChance } from "../../engine/chance.ts";
import { stepsWithStates } from "../../engine/history.ts";
import { range } from "../../engine/lists.ts";
import { loadGame } from "../../engine/load.ts";
import { eventsFor } from "../../engine/step.ts";
import { GAMES } from "../../games/index.ts";
import { connect, serve } from "../server.testkit.ts";

async function atTable(settings) {
  const server = await serve(settings);
  const table = await server.createTable();
  const clients = [await server.join(table, 0), await server.join(table, 1)];
  const [mover, other] = clients[0].frame.actions.length > 0 ? clients : clients.toReversed();
  return { server, table, mover, other, action: mover.frame.actions[0].action };
}

test("each kind of bad message gets one clear answer, and the table carries on", async () => {
  const { mover, other, action } = await atTable();
  const answers = [
    [await other.act(action), /turn/],
    [await mover.act({ type: "battle" }), /invasion/i],
    [await mover.act({ type: "fly" }), /not a move in Avatar/],
    [await mover.act({ type: "x".repeat(100_000) }), /limit is 8 KB/],
    [await mover.socket.emitWithAck("act", "text"), /not an action/],
    [await mover.socket.emitWithAck("act"), /not an action/],
    [await mover.socket.emitWithAck("act", { seq: 0, action }), /id: It must be text/],
    [await mover.socket.emitWithAck("sync", { seq: "now" }), /seq:/],
    [await mover.socket.emitWithAck("cheat", {}), /no such message/],
  ];
  for (const [answer, cause] of answers)
    expect(answer).toEqual({ ok: false, message: expect.stringMatching(cause) });
  mover.socket.emit("act", null);
  expect(await mover.act(action)).toEqual({ ok: true, seq: 1 });
});

test("a message past the rate is refused, and its connection stays", async () => {
  const { mover } = await atTable({ messagesPerSecond: 1 });
  const answers = await Promise.all(range(200).map(() => mover.socket.emitWithAck("sync", { seq: 0 })));
  expect(answers[0].ok).toBe(true);
  expect(answers).toContainEqual({ ok: false, message: "Too many messages: the limit is 1 a second." });
  expect(mover.socket.connected).toBe(true);
});

test("an unknown table or a wrong token is told so on connecting", async () => {
  const { server, table } = await atTable();
  await expect(connect(server.address, { table: "nope" })).rejects.toThrow("no such table");
  await expect(connect(server.address, {})).rejects.toThrow("auth: { table, token }");
  await expect(connect(server.address, { table: table.id, token: "s-1" })).rejects.toThrow("does not open");
});

// What a view may hold is the conformance suite's business. This shows that nothing else is sent.
describe.each(GAMES)("$title", (game) => {
  test("across join, reload and export, a seat and a spectator get their own views and events alone", async () => {
    const server = await serve();
    const table = await server.createTable({ game: game.id });
    const clients = await Promise.all([0, 1, null].map((seat) => server.join(table, seat)));
    const chance = quickChance(1);
    for (let presses = 0; presses < 60; presses++) {
      const able = clients.filter(({ frame }) => frame.actions.length > 0);
      if (able.length === 0) break;
      const mover = chance.pick(able);
      const { seq = 0 } = await mover.act(chance.pick(mover.frame.actions).action);
      await Promise.all(clients.map((client) => client.until((frame) => frame.seq >= seq)));
    }
    const reloaded = [await server.join(table, 1), await server.join(table, null)];
    const path = `api/tables/${table.id}`;
    const exports = await Promise.all(
      ["", "/record", "/replay", "/sharing"].map((to) => server.request(path + to)),
    );
    const heard = structuredClone([...clients.slice(1), ...reloaded].flatMap((client) => client.heard));
    await server.request(`${path}/commands`, { type: "resign" }, { authorization: table.seats[0].token });
    await server.request(`${path}/commands`, { type: "resign" }, { authorization: table.seats[1].token });

    const record = (await server.request(`${path}/record`)).body;
    const { rules } = await loadGame(game, record.edition, 2, record.options);
    const history = [
      ...stepsWithStates(
        game,
        record.steps.map((step) => ({ ...step, stateVersion: game.stateVersion })),
      ),
    ];
    const shown = (events) => events.map((event) => ({ ...event, seq: 0, showFor: 0 }));
    expect(history.length).toBeGreaterThan(20);
    for (const [, { seat, seq, view, events }] of heard.filter(([kind]) => kind === "frame")) {
      const told = history.slice(0, seq + 1).flatMap(({ step }) => eventsFor(step.events, seat));
      expect(view).toEqual(rules.view(history[seq].state, seat));
      expect(shown(events)).toEqual(shown(told.slice(told.length - events.length)));
    }
    const traffic = JSON.stringify([heard, exports]);
    for (const secret of [record.key, table.seats[0].token, '"patch"', '"draws"', "Hash"]) {
      expect(traffic.includes(secret), secret).toBe(false);
    }
  });
});
