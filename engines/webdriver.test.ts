import { afterAll, beforeAll, describe, test } from "vitest";
import { Server } from "../e2e/gamenight.testkit.ts";
import { QUICK_GAMES } from "../e2e/lobby.testkit.ts";
import { startFirefox, startWebKit } from "./browsers.testkit.ts";
import { expectBoard, playBriefly, playOnSite } from "./page.testkit.ts";

const server = new Server();
beforeAll(async () => void (await server.start()));
afterAll(() => server.dispose());

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("%s", (_name, start) => {
  let browser;
  beforeAll(async () => {
    browser = await start();
    await browser.resize(1366, 650);
  });
  afterAll(() => browser?.close());

  test.each(QUICK_GAMES)("$title is played, on a board that has room", async (game) => {
    await playBriefly(browser, server, game);
    await expectBoard(browser, 200);
  });

  test("Naboo is played on the site", () => playOnSite(browser, QUICK_GAMES[1]));
});
