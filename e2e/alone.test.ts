import { expectAccessible } from "./accessibility.testkit.ts";
import { click, expect, gameOver, PHONE, playThroughMoves, yourMoves } from "./gamenight.testkit.ts";
import { button, gameCard, press, resign, withoutWebGl } from "./lobby.testkit.ts";
import { goOffline, test } from "./site.testkit.ts";

const follow = (page, name) => click(page.getByRole("link", { name }));
const openAlone = (page) => follow(gameCard(page, "Avatar"), "Ladder and game of the day");
const rungs = (page) => page.getByRole("region", { name: "The ladder" }).getByRole("listitem");
const resultLine = (page) => page.getByLabel("Result line");

/** Bots do not wait for the screen, and a game of the day keeps its own seed. */
function hurryNewTables(page) {
  let tries = 0;
  return page.route("**/api/tables", (route) => {
    const body = route.request().postDataJSON();
    return route.continue({ postData: { ...body, tempo: "instant", seed: body.rung && ++tries } });
  });
}

async function resignToTheEnd(page) {
  await expect(yourMoves(page).first()).toBeAttached();
  await resign(page);
  await expect(gameOver(page)).toBeVisible();
}

async function playUntilWon(page) {
  for (;;) {
    await playThroughMoves(page, { prefer: [/^Battle/, /RDA\)/] });
    if (await button(page, "Next rung").isVisible()) return;
    await press(page, "Another try");
    await expect(gameOver(page)).toBeHidden();
  }
}

test("a win opens the next rung, and a loss offers another try", async ({ server, device }) => {
  const page = await device(PHONE);
  await hurryNewTables(page);
  await page.goto(server.url);
  await openAlone(page);
  await expect(rungs(page).getByRole("img", { name: "Locked" })).toHaveCount(4);
  await expectAccessible(page);
  await press(page, "Play");
  await playUntilWon(page);
  await press(page, "Next rung");
  await expect(gameOver(page)).toBeHidden();
  await resignToTheEnd(page);
  await expect(page.getByText("Rung 2 of 5: not this time")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Another try");
  await expect(gameOver(page)).toBeHidden();
  await page.goto(new URL("avatar/alone", server.url).href);
  await expect(rungs(page).getByRole("button")).toHaveText(["Play again", "Continue"]);
});

test("a game of the day counts for the date it was dealt on, and is copied over plain HTTP", async ({
  ownServer: server,
  device,
}) => {
  await (await server.start()).kill();
  const address = `http://games.test:${server.port}/`;
  await server.start("--public-url", address);
  const page = await device({ ...PHONE, timezoneId: "Pacific/Auckland" });
  await hurryNewTables(page);
  await page.clock.install({ time: "2027-01-02T23:50:00+13:00" });
  await page.goto(`${address}avatar/alone`);
  await press(page, "Play today's game");
  await expect(yourMoves(page).first()).toBeAttached();
  await page.clock.setSystemTime("2027-01-03T00:10:00+13:00");
  await resignToTheEnd(page);
  const line = "Gamenight: Avatar, game of 2 Jan 2027. Resigned. Streak: 1 day.";
  await expect(resultLine(page)).toHaveValue(line);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await press(page, "Copy result");
  await expect(button(page, "Copied")).toBeVisible();

  // The next day's game ends while its page is closed.
  await follow(page, "Streak and ladder");
  const created = page.waitForResponse("**/api/tables");
  await press(page, "Play today's game");
  const { id, seats } = await (await created).json();
  await expect(yourMoves(page).first()).toBeAttached();
  await page.goBack();
  await expect(button(page, "Continue today's game")).toBeVisible();
  await server.request(`api/tables/${id}/commands`, { type: "resign" }, seats.find(Boolean).token);
  await page.reload();
  await expect(resultLine(page)).toHaveValue(/3 Jan 2027\. Resigned\. Streak: 2 days\./);
});

test("offline, the site deals the game of the day and keeps the range's score", async ({ site, device }) => {
  const page = await device(PHONE);
  await withoutWebGl(page);
  await page.clock.install({ time: "2027-01-02T12:00:00" });
  await goOffline(page, site);
  await openAlone(page);
  await press(page, "Play today's game");
  await resignToTheEnd(page);
  await expect(resultLine(page)).toHaveValue(/2 Jan 2027\. Resigned/);

  await page.goto(`${site.url}?/naboo/alone`);
  await follow(page, /^Shots of the day/);
  for (let shot = 1; shot <= 10; shot++) {
    await expect(page.getByText(`Shot ${shot} of 10`)).toBeVisible();
    await press(page, "Launch");
    // A shot counts from when it is fired.
    if (shot === 2) await page.reload();
    await expect(async () => {
      await page.clock.fastForward(5000);
      expect(await page.getByText(`Shot ${shot} of 10`).isVisible()).toBe(false);
    }).toPass({ intervals: [20] });
  }
  await expect(resultLine(page)).toHaveValue(/2 Jan 2027\. Hit \d+ of 10 [●○]{10} Streak: 1 day\./);
  const line = await resultLine(page).inputValue();
  await page.reload();
  await press(page, "Daily");
  await expect(resultLine(page)).toHaveValue(line);
  await expectAccessible(page);
});
