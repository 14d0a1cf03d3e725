import { once } from "node:events";
import fc from "fast-check";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { GAMES } from "../games/index.ts";
import { act, command } from "../protocol/requests.ts";
import { OUR_FAULT } from "./http/failures.ts";
import { serve } from "./server.testkit.ts";

const SEEDED = { seed: 8, numRuns: 150, endOnFailure: true };
const awkward = fc.constantFrom(
  "__proto__",
  "constructor",
  "toString",
  "\u0000",
  "\ud800",
  "",
  -1,
  1e308,
  0.5,
);
const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }));

function pathsIn(value, path = []) {
  const children = value && typeof value === "object" ? Object.entries(value).slice(0, 12) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

function withJunkAt(value, [key, ...rest], part) {
  if (key === undefined) return part;
  const child = withJunkAt(value[key], rest, part);
  return Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
}

/** A good value with one part of it replaced, which gets further than pure noise does. */
const spoiled = (good) =>
  fc.tuple(fc.constantFrom(...pathsIn(good)), junk).map(([path, part]) => withJunkAt(good, path, part));

/** Sends junk to a server with a table in play, which must then be as it was, and playable. */
async function expectHarmless(game, sendJunk) {
  // Each request names an address of its own, so that no rate limit spares the server.
  const server = await serve({ trustProxy: true });
  const table = await server.createTable({
    game: game.id,
    options: "pace" in game.options ? { pace: "relaxed" } : {},
  });
  const clients = [await server.join(table, 0), await server.join(table, 1)];
  const mover = clients.find(({ frame }) => frame.waitingOn.includes(frame.seat));
  let requests = 0;
  async function post(path, body, headers) {
    const address = `127.1.${requests >> 8}.${requests++ % 256}`;
    const answer = await server.request(path, body, { "x-forwarded-for": address, ...headers });
    expect(answer.status, answer.body.message).toBeLessThan(500);
    if (answer.status >= 400) expect(answer.body.message).toMatch(/\w/);
  }
  await sendJunk({ server, table, mover, post });
  expect((await server.join(table, mover.frame.seat)).frame).toMatchObject({
    seq: 0,
    view: mover.frames[0].view,
  });
  expect(await mover.act(mover.frame.actions[0].action)).toEqual({ ok: true, seq: 1 });
  expect(await server.metric("gamenight_faults_total")).toBe(0);
}

test.each(GAMES)("malformed messages at a table of $title change nothing", (game) =>
  expectHarmless(game, async ({ mover: { socket, frame } }) => {
    const isWellFormed = (message) =>
      act.safeParse(message).success && game.action.safeParse(message.action).success;
    const messages = fc.uuid().chain((id) => spoiled({ id, seq: 0, action: frame.actions[0].action }));
    const property = fc.asyncProperty(messages, async (message) => {
      fc.pre(!isWellFormed(message));
      expect(await socket.emitWithAck("act", message)).toEqual({
        ok: false,
        message: expect.not.stringContaining(OUR_FAULT),
      });
      expect((await socket.emitWithAck("sync", message)).message).not.toBe(OUR_FAULT);
    });
    await fc.assert(property, SEEDED);
  }),
);

test("malformed packets change nothing", () =>
  expectHarmless(GAMES[0], async ({ server, table }) => {
    const starts = fc.constantFrom(
      "",
      "4",
      "40",
      "41",
      "42",
      "421",
      "43",
      "451-",
      "40/other,",
      '42["act",',
      "5",
    );
    const packet = fc.oneof(
      fc
        .tuple(starts, fc.oneof(fc.string(), fc.array(junk).map(JSON.stringify), junk.map(JSON.stringify)))
        .map((parts) => parts.join("")),
      fc.constantFrom(
        '42["disconnect"]',
        '42["error",1]',
        `421["act",${"[".repeat(50_000)}${"]".repeat(50_000)}]`,
      ),
      spoiled({ table: table.id, token: "s-1" }).map((auth) => `40${JSON.stringify(auth)}`),
      fc.uint8Array(),
    );
    const url = `${server.address.replace("http", "ws")}socket.io/?EIO=4&transport=websocket`;
    const property = fc.asyncProperty(
      fc.boolean(),
      fc.array(packet, { maxLength: 4 }),
      async (joins, packets) => {
        const socket = new WebSocket(url);
        const closed = once(socket, "close");
        await once(socket, "message");
        if (joins) socket.send(`40${JSON.stringify({ table: table.id })}`);
        if (joins) await once(socket, "message");
        for (const each of packets) socket.send(each);
        socket.close();
        await closed;
      },
    );
    await fc.assert(property, SEEDED);
  }));

test.each(GAMES)("malformed bodies and records of $title change nothing", (game) =>
  expectHarmless(game, async ({ server, table, post }) => {
    const spare = await server.createTable({ game: game.id });
    const lobby = await server.createTable({ game: game.id, lobby: true });
    await server.move(spare);
    for (const { token } of spare.seats)
      await post(`api/tables/${spare.id}/commands`, { type: "resign" }, { authorization: token });
    const record = (await server.request(`api/tables/${spare.id}/record`)).body;
    const options = Object.fromEntries(
      Object.entries(game.options).map(([name, spec]) => [name, spec.default]),
    );
    const commands = fc.record(
      {
        type: fc.constantFrom(
          ...command.options.map(({ shape }) => shape.type.value).filter((type) => type !== "delete"),
        ),
        seat: junk,
        name: junk,
        options: spoiled(options),
      },
      { requiredKeys: ["type"] },
    );
    const asHost = { authorization: new URL(lobby.links.host).hash.slice(1) };
    const requests = fc.oneof(
      fc.tuple(
        fc.constant("api/tables"),
        spoiled({ game: game.id, seats: [{ name: "Ann" }, {}], options, tempo: "brisk", seed: 1 }),
      ),
      fc.tuple(fc.constant(`api/tables/${table.id}/commands`), commands),
      fc.tuple(fc.constant(`api/tables/${lobby.id}/commands`), commands, fc.constant(asHost)),
      fc.tuple(fc.constant("api/join"), spoiled({ code: "BCDFGH" })),
      { weight: 3, arbitrary: fc.tuple(fc.constant("api/replays"), spoiled(record)) },
    );
    const property = fc.asyncProperty(requests, fc.nat(9), ([path, body, headers], cut) => {
      const text = JSON.stringify(body);
      return post(path, cut === 0 ? `${text.slice(0, text.length / 2)} ` : text, headers);
    });
    await fc.assert(property, SEEDED);
  }),
);
