import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadGame } from "../engine/load.ts";
import { readRecord } from "../engine/record.ts";
import { verifyRecord } from "../engine/verify.ts";
import { findGame } from "../games/index.ts";
import { openStored, serveFixture } from "./fixtures.testkit.ts";

// The first release wrote these files under version 1 of Avatar's rules, and they are never made again.
// Their edition has one Avatar card, "stand with 1 rda", which that version let a player complete only on
// their own turn. In `owed` and `choosing`, seat 1 already meets it during seat 0's turn, which no later
// version allows. In `emptyPool`, the active player holds a Raid the Depot that version 1 refused.
const FOLDER = "fixtures/avatar-rules-1";
const read = (name) => readFileSync(join(FOLDER, name), "utf8");
const { edition, ...tables } = JSON.parse(read("tables.json"));

describe("a table stored under version 1 of Avatar's rules", () => {
  test.each(Object.keys(tables))(
    "%s opens where it stood, plays to its end and replays whole",
    async (name) => {
      const table = tables[name];
      const { server, frame, play } = await openStored(FOLDER, table);
      expect(frame()).toMatchObject({ status: "playing", seq: table.seq });
      while (frame().status === "playing") await play();
      const record = await server.request(`api/tables/${table.id}/record`);
      const replay = await server.request("api/replays", record.body);
      expect(replay.body.steps).toHaveLength(frame().seq + 1);
      expect(replay.body.outcome).toEqual(frame().view.outcome);
    },
  );

  test.each([
    ["owed", "Move to Willow Veil"],
    ["choosing", "Go to Willow Veil"],
  ])("%s gives the waiting rival their Avatar card with the next move", async (name, label) => {
    const { frame, play } = await openStored(FOLDER, tables[name]);
    expect(frame().view.completed).toEqual([]);
    await play(label);
    expect(frame().view).toMatchObject({ active: 0, pending: null, completed: [{ challenge: 0, seat: 1 }] });
  });

  test("emptyPool allows the card whose cost refills the pool", async () => {
    const { frame, play } = await openStored(FOLDER, tables.emptyPool);
    expect(frame().view.pool).toBe(0);
    await play("Play Raid the Depot for 1 Woodsprite");
    expect(frame().events).toContainEqual(expect.objectContaining({ type: "woodsprites-drawn", amount: 1 }));
  });
});

test("an Avatar edition that version 1 accepted starts a new game", async () => {
  const server = await serveFixture(FOLDER);
  const { frame } = await server.join(await server.createTable({ edition }), 0);
  expect([frame.status, frame.table.edition.name]).toEqual(["playing", "Small Forest"]);
});

test("an Avatar record of version 1 replays as it was played, and is not verified by other rules", async () => {
  const server = await serveFixture(FOLDER);
  const record = readRecord(read("record.json"));
  const { steps, outcome } = (await server.request("api/replays", read("record.json"))).body;
  const types = ({ events }) => events.map((told) => (told.event ?? told).type);
  const seenByAll = [...record.steps].map(({ events }) => ({
    events: events.filter(({ only }) => only === undefined),
  }));
  expect(steps.map(types)).toEqual(seenByAll.map(types));
  expect(outcome).toEqual(record.outcome);
  const loaded = await loadGame(findGame("avatar"), record.edition, 2);
  expect(() => verifyRecord(loaded, record)).toThrow("It can be replayed, but not verified.");
});
