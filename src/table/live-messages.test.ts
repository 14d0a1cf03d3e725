import { expect, test } from "vitest";
import { LIMITS } from "../protocol/limits.ts";
import { testServer } from "./table.testkit.ts";

const AIM = { kind: "preview", values: [0.5, 12] };
const CHEER = { kind: "reaction", reaction: "cheer" };

test("a preview from the player to move reaches every other connection, and is not stored", async () => {
  const server = await testServer();
  const { id, host, players } = await server.createTable();
  const [ann, ben] = players;
  const spectator = await server.join(id);
  for (const client of [ann, ben, host, spectator]) client.connection.live(AIM);
  expect([ann.live, ben.live]).toEqual([[], [{ ...AIM, person: 0, seat: 0 }]]);
  expect(spectator.live).toEqual(ben.live);
  expect(await server.store.rows(id, 0)).toEqual([]);
});

test("reactions and previews past a person's rate are dropped, over however many connections", async () => {
  const server = await testServer();
  const { id, tokens, host, players } = await server.createTable();
  const senders = [players[0], await server.join(id, tokens[0])];
  for (let round = 0; round < 20; round++) {
    for (const { connection } of senders) [AIM, CHEER].forEach((message) => connection.live(message));
  }
  const count = (kind) => host.live.filter((message) => message.kind === kind).length;
  expect([count("preview"), count("reaction")]).toEqual([
    LIMITS.previewsPerSecond,
    LIMITS.reactionsPerSecond,
  ]);
  await server.time.pass(1000);
  players[0].connection.live(CHEER);
  expect(count("reaction")).toBe(LIMITS.reactionsPerSecond + 1);
});
