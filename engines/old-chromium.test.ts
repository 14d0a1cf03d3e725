import { afterAll, beforeAll, expect, test } from "vitest";
import { Server } from "../e2e/gamenight.testkit.ts";
import { QUICK_GAMES } from "../e2e/lobby.testkit.ts";
import { startOldChromium } from "./browsers.testkit.ts";
import { expectBoard, playBriefly, playOnSite, textOf, visit } from "./page.testkit.ts";

const server = new Server();
let browser;

beforeAll(async () => {
  await server.start();
  browser = await startOldChromium();
  await browser.resize(1280, 720);
});
afterAll(() => Promise.all([browser?.close(), server.dispose()]));

test("the browser is Chromium 87", async () => {
  expect(await browser.run(() => navigator.userAgent)).toContain("Chrome/87.");
});

test.each(QUICK_GAMES)(
  "$title is played, and its board fills half a shared screen's height",
  async (game) => {
    const { links } = await playBriefly(browser, server, game);
    await expectBoard(browser, 200);

    await browser.run(() => localStorage.clear());
    await visit(browser, server, links.screen);
    await expectBoard(browser, 360);
    expect(await textOf(browser, '[aria-label="Your moves"]')).toBe("");
  },
);

test("Naboo is played on the site", () => playOnSite(browser, QUICK_GAMES[1]));

test("Naboo's lesson, which needs WebAssembly, opens", async () => {
  await visit(browser, server, `${server.url}naboo/learn`);
  await expectBoard(browser, 200);
});
