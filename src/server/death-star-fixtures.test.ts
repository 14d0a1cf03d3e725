import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quickChance } from "../engine/chance.ts";
import { loadGame } from "../engine/load.ts";
import { readRecord } from "../engine/record.ts";
import { verifyRecord } from "../engine/verify.ts";
import { findGame } from "../games/index.ts";
import { openStored, serveFixture } from "./fixtures.testkit.ts";

// The first release wrote this database under version 1 of Death Star's rules and state, and it is never made
// again. Its edition has cards that move back, and Echo, a Memory Bank card that draws itself. In `tower` and
// `gantry` the Pupil has stopped short there. `cardMove` waits for a card's move, `duel` for the second pick of a
// fight on a Force Space, and `redrawn` for a player who has played the one Echo twice in a clip.
const FOLDER = "fixtures/death-star-rules-1";
const { edition, ...tables } = JSON.parse(readFileSync(join(FOLDER, "tables.json"), "utf8"));
const open = (name) => openStored(FOLDER, tables[name]);
const types = ({ events }) => events.map((told) => (told.event ?? told).type);
const labels = ({ actions }) => actions.map(({ label }) => label);

describe("a table stored under version 1 of Death Star's rules", () => {
  test.each(Object.keys(tables))(
    "%s opens where it stood, plays to its end and replays whole",
    async (name) => {
      const { server, frame, play } = await open(name);
      expect(frame()).toMatchObject({ status: "playing", seq: tables[name].seq });
      const chance = quickChance(1);
      while (frame().status === "playing")
        await play(chance.pick([...labels(frame(0)), ...labels(frame(1))]));
      const record = await server.request(`api/tables/${tables[name].id}/record`);
      const replay = await server.request("api/replays", record.body);
      expect(record.body).toMatchObject({ rulesVersion: 1, outcome: frame().view.outcome });
      expect(replay.body.steps).toHaveLength(frame().seq + 1);
    },
  );

  test.each([
    ["tower", 1, "tower-1"],
    ["gantry", 0, "gantry-1-2"],
  ])("a figure that stopped short on a %s is still there", async (name, seat, figure) => {
    expect((await open(name)).frame().view.players[seat].figure).toBe(figure);
  });

  test("a card's move that was waiting now ends in a landing", async () => {
    const { frame, play } = await open("cardMove");
    await play("Move to Airlock");
    expect(types(frame())).toEqual(["moved", "duel-began"]);
  });

  test("a fight keeps its first pick, and only a Pupil who wins it uses the Force Space", async () => {
    const [won, lost] = [await open("duel"), await open("duel")];
    await won.play("Pick Blaster");
    await won.play("Take Jade from Orange");
    await lost.play("Pick Force");
    await lost.play("Send the Pupil to Gantry 1, span 1");
    expect(types(won.frame())).toContain("force-drawn");
    expect(types(lost.frame())).not.toContain("force-drawn");
  });

  test("a card that was drawing itself is played once more, and then waits", async () => {
    const { frame, play } = await open("redrawn");
    await play("Play Echo");
    expect(frame().view.players[1].cards).toContain("Echo");
    expect(labels(frame(1))).not.toContain("Play Echo");
  });
});

test("a Death Star edition that version 1 accepted starts a new game", async () => {
  const server = await serveFixture(FOLDER);
  const { frame } = await server.join(await server.createTable({ game: "death-star", edition }), 0);
  expect([frame.status, frame.table.edition.name]).toEqual(["playing", "Small outpost"]);
});

const STATE_2 = ["record", "race"].map((name) => `fixtures/death-star-state-2/${name}.json`);

test.each(["fixtures/format-1/death-star.json", ...STATE_2])("%s replays as it was played", async (file) => {
  const text = readFileSync(file, "utf8");
  const { body } = await (await serveFixture(FOLDER)).request("api/replays", text);
  expect(body.steps.map(types)).toEqual(Array.from(readRecord(text).steps, types));
});

async function verify(file) {
  const record = readRecord(readFileSync(file, "utf8"));
  const loaded = await loadGame(findGame(record.game), record.edition, record.seats.length, record.options);
  verifyRecord(loaded, record);
}

test.each(STATE_2)("%s holds the states that the present rules give", async (file) => {
  await expect(verify(file)).resolves.toBeUndefined();
});

test("a Death Star record of version 1 is not verified by other rules", async () => {
  await expect(verify("fixtures/format-1/death-star.json")).rejects.toThrow(
    "It can be replayed, but not verified.",
  );
});
