import { expectAccessible } from "./accessibility.testkit.ts";
import { expect, gameOver, pressEnter, test, yourMoves } from "./gamenight.testkit.ts";
import {
  button,
  fromMenu,
  gameCard,
  openLobby,
  press,
  QUICK_GAMES,
  resign,
  withoutWebGl,
} from "./lobby.testkit.ts";
import { createTableNearItsEnd } from "./positions.testkit.ts";

const NARROW = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** A laptop at 200% zoom. */
const ZOOMED = { viewport: { width: 683, height: 384 } };
const AGAINST_A_BOT = [{ name: "Ann" }, { bot: "medium" }];

async function expectUsable(page, name) {
  await expectAccessible(page, name);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
}

test("the shell's pages pass axe, and fit 360 px", async ({ server, device }) => {
  const page = await device(NARROW);
  await openLobby(page, server.url, "Assault on the Death Star");
  await page.getByText("House rules").click();
  await expectUsable(page, "lobby");
  await press(page, "Link for a TV");
  await expectUsable(page, "sharing");
  const landmarks = {
    "": "Your games in progress",
    replay: "Open a record",
    "table/none": "This table cannot be opened",
  };
  for (const [path, heading] of Object.entries(landmarks)) {
    await page.goto(server.url + path);
    await page.getByRole("heading", { name: heading }).waitFor();
    await expectUsable(page, heading);
  }
});

for (const { id, title, options, prefer } of QUICK_GAMES) {
  test(`every screen of ${title} passes axe, and fits 360 px`, async ({ server, device }) => {
    const { seats, links } = await server.createTable({ game: id, options, seats: AGAINST_A_BOT });
    const [page, tv] = [await device(NARROW), await device()];
    await Promise.all([page, tv].map(withoutWebGl));
    await page.goto(seats[0].link);
    await yourMoves(page).first().waitFor();
    await expectUsable(page, "table");
    await fromMenu(page, "The board in words");
    await expect(page.getByRole("dialog")).toContainText("Ann");
    await expectUsable(page, "words");
    await press(page, "Close");
    await press(page, "How to play");
    await expect(page.getByRole("dialog")).toContainText("reconstructed");
    await expectUsable(page, "rules");
    await press(page, "Close");

    await tv.goto(links.screen);
    await button(tv, "Enable sound").waitFor();
    await expectUsable(tv, "shared screen");
    await expectUsable(page, "controller");
    await resign(page);
    await gameOver(page).waitFor();
    await expectUsable(page, "game over");
    await press(page, "Replay");
    await page.getByRole("slider", { name: "Step" }).waitFor();
    await expectUsable(page, "replay");
  });

  test(`${title} is finished by keyboard alone at 200% zoom, and focus is never lost`, async ({
    server,
    device,
  }) => {
    const request = { game: id, options, seats: AGAINST_A_BOT };
    const { seats } = await createTableNearItsEnd(server, request, { prefer, movesLeft: 40 });
    const page = await device(ZOOMED);
    await withoutWebGl(page);
    await page.goto(seats[0].link);
    await yourMoves(page).first().waitFor();
    await page.keyboard.press("Tab");
    await pressEnter(page);
    for (;;) {
      const found = await page.waitForFunction(
        (patterns) => {
          const focused = document.activeElement;
          if (focused.closest("dialog")) return { isOver: true };
          const buttons = [...document.querySelectorAll('[aria-label="Your moves"] button')];
          const places = patterns.map((pattern) =>
            buttons.findIndex(({ textContent }) => pattern.test(textContent)),
          );
          const wanted = places.find((place) => place >= 0) ?? 0;
          return buttons.includes(focused) && { tabs: wanted - buttons.indexOf(focused) };
        },
        prefer,
        { polling: 10 },
      );
      const { isOver, tabs } = await found.jsonValue();
      if (isOver) break;
      for (let tab = 0; tab < Math.abs(tabs); tab++)
        await page.keyboard.press(tabs > 0 ? "Tab" : "Shift+Tab");
      await pressEnter(page);
    }
    await expect(gameOver(page)).toBeVisible();
  });

  test(`the guided game of ${title} leads to a real one`, async ({ server, device }) => {
    const page = await device(NARROW);
    await withoutWebGl(page);
    await page.goto(server.url);
    await gameCard(page, title).getByRole("link", { name: "Learn to play" }).click();
    const guide = page.getByRole("region", { name: "Guide" });
    await guide.waitFor();
    await expectUsable(page, "lesson");
    await page.waitForFunction(
      () => {
        const next = document.querySelector('[aria-label="Guide"] button');
        return next.textContent === "Play against bots" || void next.click();
      },
      null,
      { polling: 20, timeout: 0 },
    );
    await press(guide, "Play against bots");
    await expect(button(page, "Table menu")).toBeVisible();
  });
}

test("volume and captions are remembered", async ({ server, device }) => {
  const { seats } = await server.createTable({ game: "avatar", seats: AGAINST_A_BOT });
  const page = await device();
  await page.goto(seats[0].link);
  await press(page, "Table menu");
  await page.getByLabel("Volume").fill("0.3");
  await page.getByLabel("Captions for speech").selectOption("Large");
  await page.reload();
  await press(page, "Table menu");
  await expect(page.getByLabel("Volume")).toHaveValue("0.3");
  await expect(page.getByLabel("Captions for speech").locator(":checked")).toHaveText("Large");
});
