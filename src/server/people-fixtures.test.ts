import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serveFixture } from "./fixtures.testkit.ts";

const FOLDER = "fixtures/table-config-2";
const { over, lobby } = JSON.parse(readFileSync(`${FOLDER}/tables.json`, "utf8"));

test("a night in config format 2 opens with its people, and its host starts the next game", async () => {
  const server = await serveFixture(FOLDER);
  expect((await server.join(over, 1)).frame.table).toMatchObject({
    you: 1,
    next: lobby.id,
    people: [{}, { wish: "naboo" }, {}],
  });
  const ann = await server.join(lobby, 0);
  expect(ann.frame.table.people).toMatchObject([
    { name: "Ann", portrait: "fox", seat: 0, isHost: true },
    { name: "Ben", seat: null, hasLeft: true, wins: 1 },
    { name: "Cy", seat: 2, isReady: true },
    { name: "Dee", seat: null, hasLeft: false },
  ]);
  await server.request(
    `api/tables/${lobby.id}/commands`,
    { type: "start" },
    { authorization: lobby.seats[0].token },
  );
  await ann.until(({ status }) => status === "playing");
});
