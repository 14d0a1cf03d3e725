import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { click, expect, gameOver, playThroughMoves, yourMoves } from "./gamenight.testkit.ts";
import { button, fromMenu, gameCard, press, QUICK_GAMES, resign, withoutWebGl } from "./lobby.testkit.ts";
import { download, goOffline, seedNewTables, startGame, test, visitOnce } from "./site.testkit.ts";

const TWO_PEOPLE = { seats: [{ name: "Ann" }, { name: "Ben" }] };
const board = (page) => page.getByRole("region", { name: "Board", exact: true });
const labels = (page) => yourMoves(page).allTextContents();
const recordLink = (page) => page.getByRole("link", { name: /record/ });
/** When a step was taken depends on the machine. */
const untimed = ({ steps, ...rest }) => ({ ...rest, steps: steps.map((step) => ({ ...step, at: 0 })) });

/** Rolls Avatar's first die, and answers the moves that follow from it. */
async function rollFirstDie(page) {
  await click(yourMoves(page).filter({ hasText: "Roll the invasion die" }));
  await expect.poll(() => labels(page)).toContain("Stay at Hometree");
  return labels(page);
}

test("after one visit every game plays offline, through a reload, to a record and its replay", async ({
  site,
  device,
}) => {
  const page = await device();
  await withoutWebGl(page);
  await goOffline(page, site);
  for (const { title, options, prefer } of QUICK_GAMES) {
    await startGame(page, title, { options, seats: [{ name: "Ann" }, { bot: "medium" }] });
    await playThroughMoves(page, { prefer, most: 6 });
    await page.reload();
    await playThroughMoves(page, { prefer, most: 3 });
    await resign(page);
    const record = await download(recordLink(page));
    const { steps } = JSON.parse(readFileSync(record, "utf8"));
    expect(new Set(steps.map(({ input }) => input.seat))).toEqual(new Set([undefined, 0, 1]));

    await page.goto(`${site.url}replay`);
    await page.getByLabel("Choose a record").setInputFiles(record);
    await expect(board(page)).toBeVisible();
    await page.goto(site.url);
  }
  for (const path of ["avatar/learn", "naboo/learn/"]) {
    await page.goto(site.url + path);
    await expect(board(page)).toBeVisible();
  }
});

test("offline, a hard bot plays, a move is undone, and the range, the tape and a kept voice are there", async ({
  site,
  device,
}) => {
  const page = await device();
  await withoutWebGl(page);
  await visitOnce(page, site);
  await press(page, "Keep for offline");
  await expect(page.getByText("Vader's voice is kept too.")).toBeVisible();
  await goOffline(page, site);
  await startGame(page, "Avatar", { seats: [{ name: "Ann" }, { bot: "hard" }] });
  await rollFirstDie(page);
  await click(yourMoves(page).filter({ hasText: "Stay at Hometree" }));
  await press(page, "Undo");
  await expect(page.getByRole("log")).toContainText("Ann took back a move");
  await playThroughMoves(page, { most: 8 });

  await page.goto(`${site.url}naboo/practice`);
  await expect(page.getByRole("button", { name: /^Catapult/ })).toBeVisible();
  await page.goto(`${site.url}death-star/tape`);
  await press(page, "30 minutes");
  await expect(page.getByRole("timer")).toBeVisible();
  const voice = readdirSync("site/assets").find((name) => /^flite-.*\.wasm$/.test(name));
  expect(await page.evaluate(async (url) => (await fetch(url)).ok, `${site.url}assets/${voice}`)).toBe(true);
});

for (const { id, title, options } of QUICK_GAMES) {
  test(`a seeded game of ${title} has the same record on the site as on a server`, async ({
    site,
    server,
    device,
  }) => {
    const table = { options, seats: [{ bot: "medium" }, { bot: "easy" }] };
    const onServer = await server.createTable({ game: id, ...table });
    const page = await device();
    await withoutWebGl(page);
    await page.goto(site.url);
    await startGame(page, title, table);
    await expect(gameOver(page)).toBeVisible({ timeout: 240_000 });
    const record = JSON.parse(readFileSync(await download(recordLink(page)), "utf8"));

    await expect.poll(async () => (await server.request(`api/tables/${onServer.id}`)).status).toBe("over");
    expect(untimed(record)).toEqual(untimed(await server.request(`api/tables/${onServer.id}/record`)));
    if (id === "naboo")
      expect(record.steps.some(({ input }) => input.action?.type.startsWith("shoot"))).toBe(true);
  });
}

test("two tabs play one game, a window is its shared screen, and an update waits for them", async ({
  site,
  device,
}) => {
  const page = await device();
  await visitOnce(page, site);
  await startGame(page, "Avatar", TWO_PEOPLE);
  await expect(yourMoves(page).first()).toBeAttached();
  const other = await page.context().newPage();
  await other.goto(page.url().replace("?/", ""));
  await expect(yourMoves(other).first()).toBeAttached();
  await expect.poll(() => labels(other)).toEqual(await labels(page));
  const next = await rollFirstDie(other);
  await expect.poll(() => labels(page)).toEqual(next);

  await fromMenu(page, "Show on a TV");
  const opening = page.context().waitForEvent("page");
  await press(page, "Open in a new window");
  const screen = await opening;
  await expect(board(screen)).toBeVisible();
  await expect(yourMoves(screen)).toHaveCount(0);
  await screen.close();

  site.version = "next";
  await other.goto(site.url);
  await press(other, "Update now");
  await expect(other.getByRole("alert")).toContainText("other tabs");
  await page.close();
  await Promise.all([other.waitForEvent("load"), press(other, "Update now")]);
  await expect(other.getByText("Ready to play offline.")).toBeVisible();
  await click(other.getByRole("region", { name: "Your games" }).getByRole("link"));
  await expect.poll(() => labels(other)).toEqual(next);
});

test("an own edition is played, with a hint, on a first visit to its address", async ({ site, device }) => {
  const page = await device();
  await page.goto(`${site.url}avatar/edition`);
  const buffer = readFileSync(await download(page.getByRole("link", { name: /^Download/ })));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "box.zip", mimeType: "application/zip", buffer });
  await expect(page.getByRole("status")).toContainText("Ready");
  await seedNewTables(page);
  await press(page, "Play against bots");
  await press(page, "Hint");
  await expect(page.getByRole("region", { name: "Hint" })).toContainText("Play it");
});

test("where storage is refused play goes on, and a backup takes the game to another browser", async ({
  site,
  device,
}) => {
  const page = await device();
  await page.goto(site.url);
  // A database of a later version is one that this version cannot open.
  await page.evaluate(() =>
    new Promise((done) => (indexedDB.open("gamenight", 999).onsuccess = done)).then(() => {}),
  );
  await startGame(page, "Avatar", TWO_PEOPLE);
  await expect(page.getByRole("alert")).toContainText("will not let Gamenight save games");
  const next = await rollFirstDie(page);
  const backup = await download(button(page, "Save a backup"));

  const elsewhere = await device();
  await elsewhere.goto(site.url);
  await elsewhere.locator("input[type=file]").setInputFiles(backup);
  await click(elsewhere.getByRole("region", { name: "Your games" }).getByRole("link"));
  await expect.poll(() => labels(elsewhere)).toEqual(next);
});

test("the home page needs under 200 KB of script, and says what needs a server", async ({ site, device }) => {
  const page = await device({ serviceWorkers: "block" });
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  await page.goto(site.url);
  await expect(page.getByRole("region", { name: "This device" })).toContainText("the Gamenight download");
  const sizes = scripts.map((url) => gzipSync(readFileSync(url.replace(site.url, "site/"))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeLessThan(200_000);
  await expect(page.getByLabel("Join code")).toHaveCount(0);

  await press(gameCard(page, "Avatar"), "Play with friends");
  await expect(page.getByRole("region", { name: "Everyone on this device" })).toContainText(
    "the Gamenight download",
  );
});
