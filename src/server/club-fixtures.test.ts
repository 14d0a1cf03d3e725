import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serveFixture } from "./fixtures.testkit.ts";

const FOLDER = "fixtures/club-1";
const { club, key, playing } = JSON.parse(readFileSync(`${FOLDER}/tables.json`, "utf8"));

test("a club of format 1 opens with its results, its members' keys and its unfinished game", async () => {
  const server = await serveFixture(FOLDER);
  const as = (authorization, path, body) => server.request(path, body, { authorization });
  const { body: history } = await as(key, `api/clubs/${club.id}/history`);
  expect(history).toMatchObject({ name: "Friday club", you: 0, gamesPlayed: 2 });
  expect(history.nights.flat().map(({ marks }) => marks)).toEqual([["hints", "seed"], []]);

  const { token } = (await as(key, `api/tables/${playing}/club`, { type: "take-place" })).body;
  const { body: atTable } = await as(token, `api/tables/${playing}/club`);
  expect(atTable).toMatchObject({ lastWinners: [0], heard: ["Hello, {name}."] });
  await as(token, `api/tables/${playing}/commands`, { type: "resign" });
  expect((await as(club.token, `api/clubs/${club.id}`)).body.members).toEqual([
    { name: "Ann", played: 3, wins: 2 },
    { name: "Ben", played: 3, wins: 1 },
  ]);
});
