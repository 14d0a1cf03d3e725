import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { serveFixture } from "./fixtures.testkit.ts";

// These files were written by the first release, and are never made again: every later one must open them.
// What is expected of them is only what they store, so a change to rules, cards or physics cannot break it.
const FOLDER = "fixtures/format-1";
const read = (name) => readFileSync(join(FOLDER, name), "utf8");
const { lobby, games } = JSON.parse(read("tables.json"));

test("a lobby of format 1 can be joined by its code, and started", async () => {
  const server = await serveFixture(FOLDER);
  const { id, token } = (await server.request("api/join", { code: lobby.joinCode })).body;
  await server.request(`api/tables/${id}/commands`, { type: "claim", name: "Ben" }, { authorization: token });
  expect((await server.join(lobby, 0)).frame).toMatchObject({ seat: 0, status: "playing" });
});

describe.each(games)("$game in format 1", ({ game, playing, over }) => {
  test("a table opens where it stood, with its history, and play goes on", async () => {
    const server = await serveFixture(FOLDER);
    const path = `api/tables/${playing.id}`;
    expect((await server.request(path)).body).toMatchObject({ game, status: "playing", seq: playing.seq });
    expect((await server.request(`${path}/replay`)).body.steps).toHaveLength(playing.seq + 1);
    expect((await server.join(playing, null)).frame.events.length).toBeGreaterThan(0);
    const answer = await server.move(playing);
    expect(answer.seq, answer.message).toBeGreaterThan(playing.seq);
  });

  test("a finished table and its record tell the same game", async () => {
    const server = await serveFixture(FOLDER);
    const text = read(`${game}.json`);
    const { steps, outcome } = JSON.parse(text);
    const stored = await server.request(`api/tables/${over.id}/replay?seat=0`);
    expect(stored.body.outcome).toEqual(outcome);
    expect(stored.body.steps.map(({ at }) => at)).toEqual(steps.map(({ at }) => at));
    expect(await server.request("api/replays?seat=0", text)).toEqual(stored);
  });
});
