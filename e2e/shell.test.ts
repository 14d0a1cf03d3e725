import { readFileSync } from "node:fs";
import {
  expect,
  gameOver,
  PHONE,
  playThroughMoves,
  pressEnter,
  test,
  yourMoves,
} from "./gamenight.testkit.ts";
import { annAndBen, button, fromMenu, gameCard, press, QUICK_GAMES, withoutWebGl } from "./lobby.testkit.ts";
import { playForward } from "./positions.testkit.ts";

const logLines = (page) => page.getByRole("log").locator("p").allTextContents();

/** A page that holds both seats of a game of Avatar, with Ann to choose her action and a card in her hand. */
async function sharedDevice(server, device) {
  const { id, seats } = await annAndBen(server);
  const page = await device(PHONE);
  for (const { link } of seats) {
    await page.goto(link);
    await page.getByRole("log").waitFor();
  }
  await page.goto(server.url);
  await page.goto(`${server.url}table/${id}`);
  await playThroughMoves(page, { prefer: [/^Roll/], most: 1 });
  await expect(yourMoves(page).filter({ hasText: "Stay at Hometree" })).toBeVisible();
  return page;
}

test("on a shared device, Hint and Look back ask before they show a secret", async ({ server, device }) => {
  const page = await sharedDevice(server, device);
  const warning = page.getByRole("dialog", { name: "For Ann only" });
  await press(page, "Hint");
  await expect(warning).toBeVisible();
  await expect(page.getByRole("region", { name: "Hint" })).toHaveCount(0);
  await press(warning, "I am Ann: show me");
  await expect(button(page, "Play it")).toBeVisible();

  await fromMenu(page, "Look back");
  const viewer = page.getByLabel("Seen by");
  await viewer.selectOption("As Ann");
  await press(warning, "Cancel");
  await expect(viewer.locator(":checked")).toHaveText("As a spectator");
  await viewer.selectOption("As Ann");
  await press(warning, "I am Ann: show me");
  await expect(viewer.locator(":checked")).toHaveText("As Ann");
});

test("after a reload, the log's earlier lines load on request", async ({ server, device }) => {
  const seats = [{ name: "Ann" }, { bot: "medium" }, { bot: "medium" }, { bot: "medium" }];
  const {
    id,
    seats: [ann],
  } = await server.createTable({ game: "avatar", seats });
  const page = await device();
  await page.goto(ann.link);
  await yourMoves(page).first().waitFor();
  await playForward(server, id, [ann.token], { prefer: [/^Battle/, /RDA\)/] });
  await gameOver(page).waitFor();
  const whole = await logLines(page);
  await page.reload();
  await press(page.getByRole("dialog"), "Close");
  expect((await logLines(page)).length).toBeLessThan(whole.length);
  await press(page, "The whole log");
  await press(page, "Show earlier lines");
  await expect.poll(() => logLines(page)).toEqual(whole);
  await expect(button(page, "Show earlier lines")).toHaveCount(0);
});

test("a lesson keeps its step through a reload, and starts afresh on a new visit", async ({
  server,
  device,
}) => {
  const page = await device(PHONE);
  await page.goto(`${server.url}avatar/learn`);
  const guide = page.getByRole("region", { name: "Guide" });
  const step = () => guide.getByRole("progressbar").evaluate(({ value }) => value);
  await expect(async () => {
    await guide.getByRole("button").dispatchEvent("click");
    expect(await step()).toBeGreaterThan(2);
  }).toPass({ intervals: [100] });
  await expect(guide.getByRole("button")).not.toHaveText("Skip");
  const [said, reached] = [await guide.textContent(), await step()];
  await page.reload();
  await expect(guide).toHaveText(said);
  expect(await step()).toBe(reached);
  await page.getByRole("link", { name: "All games" }).click();
  await gameCard(page, "Avatar").getByRole("link", { name: "Learn to play" }).click();
  expect(await step()).toBe(0);
});

test("the home cards' buttons line up", async ({ server, device }) => {
  const page = await device();
  await page.goto(server.url);
  await expect(button(page, "Play against bots")).toHaveCount(3);
  const tops = await button(page, "Play against bots").evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect().top),
  );
  expect(new Set(tops).size).toBe(1);
});

test("Your games lists every game, says which is stopped, forgets one, and outlasts the server", async ({
  server,
  device,
}) => {
  const page = await device(PHONE);
  const { seats } = await annAndBen(server);
  await page.goto(seats[0].link);
  await fromMenu(page, "Stop for tonight");
  await button(page, "Ready to go on").waitFor();
  const older = await Promise.all(Array.from({ length: 31 }, () => annAndBen(server)));
  await page.evaluate(
    (ids) => {
      for (const [seenAt, id] of ids.entries())
        localStorage.setItem(
          `gamenight.1.table.${id}`,
          JSON.stringify({ id, tokens: [], seats: [], seenAt }),
        );
    },
    older.map(({ id }) => id),
  );
  await page.goto(server.url);
  const games = page.getByRole("region", { name: "Your games" }).getByRole("listitem");
  await expect(games.filter({ hasText: "Waiting for Ann" })).toHaveCount(31);
  await expect(games.first()).toContainText("Stopped for the night");
  await press(games.nth(1), "Take off this list");
  await press(page, "Forget");

  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await expect(games.filter({ hasText: /Avatar.*Ann.*cannot be reached/ })).toHaveCount(31);
  await page.unroute("**/api/**");
  await expect(page.getByRole("article")).toHaveCount(3);
});

test("All games leaves the page that says a page did not load", async ({ server, browser }) => {
  const page = await browser.newPage();
  await page.route("**/RecordPage*.js", (route) => route.abort());
  await page.goto(`${server.url}replay`);
  await page.getByRole("heading", { name: "This page did not load" }).waitFor();
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByRole("article")).toHaveCount(3);
  await page.close();
});

const screenReader = readFileSync(new URL(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js")));

async function startScreenReader(page) {
  await page.route("**/screen-reader.js", (route) =>
    route.fulfill({ body: screenReader, contentType: "text/javascript" }),
  );
  await page.evaluate(async () => {
    const { virtual } = await import(new URL("screen-reader.js", document.baseURI).href);
    await virtual.start({ container: document.body });
    window.spoken = () => virtual.spokenPhraseLog();
  });
  return async () => (await page.evaluate(() => window.spoken())).join("\n");
}

for (const { id, title, options } of QUICK_GAMES) {
  test(`in ${title}, focus stays in Your moves after Tab and a pause, and a screen reader hears the game`, async ({
    server,
    device,
  }) => {
    const { seats } = await server.createTable({
      game: id,
      options,
      seats: [{ name: "Ann" }, { bot: "medium" }],
    });
    const page = await device();
    await withoutWebGl(page);
    await page.goto(seats[0].link);
    const focusedMove = page.getByRole("region", { name: "Your moves" }).locator("button:focus");
    await page.locator("[data-next]").first().focus();
    while ((await focusedMove.count()) === 0) await page.keyboard.press("Tab");
    const spoken = await startScreenReader(page);
    const linesBefore = (await logLines(page)).length;
    await pressEnter(page);
    await expect.poll(async () => (await logLines(page)).length).toBeGreaterThan(linesBefore);
    await expect(focusedMove).toBeVisible();
    await expect.poll(spoken).toContain(`polite: ${(await logLines(page))[linesBefore]}`);
    await expect.poll(spoken).toContain(`button, ${await focusedMove.textContent()}`);

    await fromMenu(page, "Pause");
    await expect(button(page, "Play on")).toBeFocused();
    await expect.poll(spoken).toContain("polite: Paused");
    await pressEnter(page);
    await expect(focusedMove).toBeVisible();
  });
}
