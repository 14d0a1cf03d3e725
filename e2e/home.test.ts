import { expect, gameOver, PHONE, playThroughMoves, test, yourMoves } from "./gamenight.testkit.ts";
import { button, fromMenu, gameCard, press, resign } from "./lobby.testkit.ts";
import { playForward } from "./positions.testkit.ts";

test("the home page needs under 200 KB of compressed JavaScript, and no game's screen", async ({
  server,
  device,
}) => {
  const page = await device();
  await page.goto(server.url);
  await expect(page.getByRole("article")).toHaveCount(3);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js"))
      .map((entry) => entry.toJSON()),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0)).toBeLessThan(200_000);
  const code = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
  expect(/Woodsprite|WebGLRenderer|Memory Bank/.test(code.join())).toBe(false);
});

test("one click starts a game against bots, and the home page leads back to it", async ({
  server,
  device,
}) => {
  const page = await device(PHONE);
  await page.goto(server.url);
  await press(gameCard(page, "Avatar"), "Play against bots");
  await expect(yourMoves(page).first()).toBeVisible({ timeout: 90_000 });
  await expect(page).toHaveTitle(/^Your turn/);
  expect(page.url()).not.toContain("#");
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page).toHaveTitle(/^Your turn/);
  await page
    .getByRole("region", { name: "Your games" })
    .getByRole("link", { name: /Your turn/ })
    .click();
  await expect(yourMoves(page).first()).toBeVisible();
});

test("a table is set up with people on this device and bots, and a rematch keeps them", async ({
  server,
  device,
}) => {
  const page = await device();
  await page.goto(server.url);
  await press(gameCard(page, "Avatar"), "Set up a table");
  await press(page, "Remove Cog");
  await press(page, "Add someone here");
  await page.getByLabel("Their name").fill("<b>Zoë</b>");
  await press(page, "Sit down");
  await page.getByLabel("Strength of Sprocket").selectOption("random");
  await page.getByLabel("Bots and animations").selectOption("Instant");
  await expect(page.getByLabel("Name in seat 2")).toHaveValue("<b>Zoë</b>");
  await press(page, "Start with 3 players");
  const prefer = [/^Battle/, /RDA\)/];
  await playThroughMoves(page, { prefer, most: 8 });
  const id = page.url().split("/").at(-1);
  const { tokens } = await page.evaluate((id) => JSON.parse(localStorage[`gamenight.1.table.${id}`]), id);
  await page.goto("about:blank");
  const seatTokens = tokens.filter((token) => token.startsWith("s-"));
  await playForward(server, id, seatTokens, { prefer });
  await page.goBack();
  await expect(page.getByRole("log")).toContainText("<b>Zoë</b>");
  await press(page, "Rematch");
  await expect(gameOver(page)).toBeHidden();
  await expect(yourMoves(page).first()).toBeVisible();
  await press(page, "Table menu");
  await expect(page.getByText("on this device")).toHaveCount(2);
});

test("an unknown table, a wrong token and a deleted table each get a clear page", async ({
  server,
  device,
}) => {
  const [host, guest] = [await device(), await device()];
  await guest.goto(`${server.url}table/nothing`);
  await expect(guest.getByRole("alert")).toContainText("no such table");
  const { id, seats, links } = await server.createTable({
    game: "avatar",
    seats: [{ name: "Ann" }, { name: "Ben" }],
  });
  await guest.goto(`${server.url}table/${id}#s-wrong`);
  await expect(guest.getByRole("alert")).toContainText("does not open this table");

  await guest.goto(seats[0].link);
  await guest.getByRole("log").waitFor();
  expect(await guest.getByRole("alert").count()).toBe(0);
  await resign(guest);
  await expect(button(guest, "Next game")).toHaveCount(0);
  await host.goto(links.host);
  await press(host.getByRole("dialog"), "Close");
  await fromMenu(host, "Delete this table");
  await press(host, "Yes");
  await expect(guest.getByRole("alert")).toContainText("The host has deleted this table.");
  await expect(host.getByRole("article")).toHaveCount(3);
});
