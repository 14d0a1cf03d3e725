import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "./gamenight.testkit.ts";

function rewrite(file, from, to) {
  const text = readFileSync(file, "utf8");
  writeFileSync(file, text.replace(from, to));
  return from.test(text);
}

/** A copy of the product with another cost on a card, and other gravity. */
function updatedCopy(folder) {
  for (const part of ["dist", "editions", "package.json"])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  const scripts = readdirSync(join(folder, "dist")).filter((name) => name.endsWith(".js"));
  expect(rewrite(join(folder, "editions/avatar/territory-cards.csv"), /,2,power/g, ",3,power")).toBe(true);
  expect(scripts.filter((name) => rewrite(join(folder, "dist", name), /\b981\b/g, "700"))).not.toEqual([]);
  return join(folder, "dist/cli.js");
}

test("after an update changes a card and the physics, saves and replays open with their own history", async ({
  ownServer,
}) => {
  await ownServer.start();
  const bots = [{ bot: "medium" }, { bot: "medium" }];
  const tables = [
    await ownServer.createTable({ game: "avatar", seats: bots }),
    await ownServer.createTable({ game: "naboo", seats: bots, options: { turnLimit: 15 } }),
  ];
  for (const { id } of tables) {
    await expect
      .poll(async () => (await ownServer.request(`api/tables/${id}`)).status, { timeout: 120_000 })
      .toBe("over");
  }
  const unfinished = { game: "avatar", seats: [{ name: "Ann" }, { name: "Ben" }] };
  tables.push(await ownServer.createTable(unfinished));
  const replayOf = ({ id }) => ownServer.request(`api/tables/${id}/replay`);
  const before = await Promise.all(tables.map(replayOf));

  await ownServer.kill();
  ownServer.command = updatedCopy(join(ownServer.data, "updated"));
  await ownServer.start();
  expect(await Promise.all(tables.map(replayOf))).toEqual(before);
  expect((await replayOf(await ownServer.createTable(unfinished))).pieces).not.toEqual(before[2].pieces);
});
