import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { undoneBox } from "../boxes/box-files.ts";
import { tokenIn } from "../protocol/roles.ts";
import { localTransport } from "./local-transport.testkit.ts";

const FIXTURE = readFileSync("fixtures/site-backup-1/backup.json", "utf8");

function edited(change) {
  const backup = JSON.parse(FIXTURE);
  change(backup);
  return JSON.stringify(backup);
}

const tablesIn = async (tab) => JSON.parse(await (await tab.saveBackup({})).file.text()).tables;

test("a backup of format 1 opens, with each game's seats and replay", async () => {
  const tab = await localTransport();
  const { remembered, restored } = await tab.restoreBackup(new Blob([FIXTURE]));
  expect(restored).toBe(3);
  for (const { header, rows } of JSON.parse(FIXTURE).tables) {
    const seat = remembered[`table.${header.id}`].tokens.find((token) => token.startsWith("s-"));
    const { game, steps } = await tab.tableReplay(header.id, 0, seat);
    expect(game).toBe(header.game);
    expect(steps.length).toBeGreaterThanOrEqual(rows.filter(({ play }) => play).length);
  }
});

test("a backup of format 2 opens, with its club, its marks and its host's token", async () => {
  const tab = await localTransport();
  const file = new Blob([readFileSync("fixtures/site-backup-2/backup.json")]);
  const [club] = Object.values((await tab.restoreBackup(file)).remembered);
  const { name, members, standings, nights } = await tab.clubHistory(club.id, club.token);
  expect([name, ...members.map((member) => member.name)]).toEqual(["Friday club", "Ann", "Ben"]);
  expect(standings).toMatchObject([
    { member: 0, played: 2, wins: 2 },
    { member: 1, played: 2, wins: 0 },
  ]);
  expect(nights.flat().map(({ marks }) => marks)).toEqual([["hints", "seed"], []]);
  expect((await tab.clubHistory(club.id, club.keys[0].key)).you).toBe(0);
  expect((await tab.tableReplay(nights[0][0].table, null)).outcome.winners).toEqual([0]);
});

test("a box of format 1 comes out of a backup with its picture and its Undo", async () => {
  const tab = await localTransport();
  const { boxes } = await tab.restoreBackup(new Blob([readFileSync("fixtures/box-1/backup.json")]));
  expect(boxes).toMatchObject([{ name: "Attic box", files: { "pictures/song.png": expect.any(String) } }]);
  expect(undoneBox(boxes[0]).name).toBe("Night Forest");
});

test("an older backup replaces no step, and a newer one adds its steps", async () => {
  const tab = await localTransport();
  const { id, links } = await tab.createTable({ game: "avatar", seats: [{ name: "Ann" }, { name: "Ben" }] });
  const older = await tab.saveBackup({});
  await tab.command(id, tokenIn(links.host), { type: "pause" });
  const newer = await tab.saveBackup({ name: "Ann" });
  expect(await tab.restoreBackup(older.file)).toMatchObject({ restored: 0, skipped: 1 });

  const other = await localTransport();
  await other.restoreBackup(older.file);
  expect((await other.table(id)).halt).toBe(null);
  expect(await other.restoreBackup(newer.file)).toEqual({
    restored: 1,
    skipped: 0,
    remembered: { name: "Ann" },
    boxes: [],
  });
  expect((await other.table(id)).halt).toBe("paused");
});

test.each([
  ["is empty", "", "not a Gamenight backup"],
  ["is cut short", FIXTURE.slice(0, -9), "cut short"],
  ["is a record", readFileSync("fixtures/format-1/avatar.json"), "not a Gamenight backup"],
  ["is of a later format", edited((backup) => (backup.format = 3)), "newer Gamenight"],
  ["lacks an edition", edited(({ editions }) => editions.pop()), "damaged"],
  ["lacks a step", edited(({ tables }) => tables.at(-1).rows.splice(1, 1)), "damaged"],
  ["has a broken step", edited(({ tables }) => (tables.at(-1).rows[1].play = 5)), "damaged"],
])("a file that %s is refused, and nothing is stored", async (_, content, cause) => {
  const tab = await localTransport();
  await expect(tab.restoreBackup(new Blob([content]))).rejects.toThrow(cause);
  expect(await tablesIn(tab)).toEqual([]);
});
