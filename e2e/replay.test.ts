import { readFileSync } from "node:fs";
import { expect, playThroughMoves, test, yourMoves } from "./gamenight.testkit.ts";
import { annAndBen, button, fromMenu, press, QUICK_GAMES, withoutWebGl } from "./lobby.testkit.ts";

const slider = (page) => page.getByRole("slider", { name: "Step" });
const asFile = (text) => ({ name: "record.json", mimeType: "application/json", buffer: Buffer.from(text) });

for (const { id, title, options } of QUICK_GAMES) {
  test(`a record of ${title} is saved, opened, scrubbed, stepped and played from any seat`, async ({
    server,
    device,
  }) => {
    const table = await server.createTable({
      game: id,
      options,
      seats: [{ bot: "medium" }, { bot: "medium" }],
    });
    await expect
      .poll(async () => (await server.request(`api/tables/${table.id}`)).status, { timeout: 120_000 })
      .toBe("over");
    const page = await device();
    await withoutWebGl(page);
    await page.goto(table.links.watch);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download the record" }).click(),
    ]);
    const record = readFileSync(await download.path(), "utf8");

    await page.goto(`${server.url}replay`);
    await page.locator("input[type=file]").setInputFiles(asFile(record));
    await expect(slider(page)).toHaveAttribute("max", String(JSON.parse(record).steps.length - 1));
    await slider(page).fill("20");
    await page.getByLabel("Seen by").selectOption("As Sprocket");
    await expect(page.getByLabel("Seen by")).toHaveValue("2");
    await press(page, "Step on");
    await expect(slider(page)).toHaveValue("21");
    await press(page, "Step back");
    await expect(slider(page)).toHaveValue("20");
    await press(page, "Play");
    await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(21);
    await expect(page.getByRole("log")).toContainText("Sprocket");
  });
}

test("a truncated or foreign record is called so", async ({ server, device }) => {
  const page = await device();
  await page.goto(`${server.url}replay`);
  for (const [text, cause] of [
    ['{"gamenight":"record","format":1,"ga', "cut short"],
    ["1. e4 e5", "not a Gamenight record"],
  ]) {
    await page.locator("input[type=file]").setInputFiles(asFile(text));
    await expect(page.getByRole("alert")).toContainText(cause);
    await press(page, "Open another");
  }
});

test("looking back during a live game does not pull you to the present", async ({ server, device }) => {
  const { seats } = await annAndBen(server);
  const [ann, ben] = [await device(), await device()];
  await Promise.all([ann.goto(seats[0].link), ben.goto(seats[1].link)]);
  await playThroughMoves(ann, { prefer: [/^Roll/], most: 1 });
  await fromMenu(ben, "Look back");
  await expect(ben.getByLabel("Seen by").getByRole("option")).toHaveText(["As a spectator", "As Ben"]);
  await slider(ben).fill("0");
  await playThroughMoves(ann, { prefer: [/^Stay/, /Woodsprites$/], most: 2 });
  await expect(button(ben, "Your turn")).toBeVisible();
  await expect(slider(ben)).toHaveValue("0");
  await press(ben, "Your turn");
  await expect(yourMoves(ben).first()).toBeVisible();
});
