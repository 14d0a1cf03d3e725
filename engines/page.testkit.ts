import { expect, onTestFinished } from "vitest";
import { StaticHost } from "../e2e/site.testkit.ts";

// Functions that are handed to `browser.run` run inside the page, and can use nothing from outside themselves.

function recordFaults() {
  window.faults = [];
  const logError = console.error;
  console.error = (...parts) => {
    window.faults.push(parts.join(" "));
    logError(...parts);
  };
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}

/** WebDriver can run nothing ahead of a page. So this opens the home page, listens for faults, and goes on from there. */
export async function visit(browser, server, link) {
  await browser.open(server.url);
  await browser.run(recordFaults);
  await browser.run((address) => history.pushState(null, "", address), link);
}

/** A browser that puts off a resize until the next frame says so as an error, though nothing is wrong. */
async function faults(browser) {
  const recorded = await browser.run(() => window.faults);
  return recorded.filter((fault) => !fault.startsWith("ResizeObserver loop"));
}

export const textOf = (browser, selector) =>
  browser.run((found) => document.querySelector(found)?.textContent ?? "", selector);

/** The shorter side of the part of the Board region that is in the window. */
function boardSide(browser) {
  return browser.run(() => {
    const box = document.querySelector('[aria-label="Board"]')?.getBoundingClientRect();
    if (!box) return 0;
    const width = Math.min(box.right, innerWidth) - Math.max(box.left, 0);
    return Math.min(width, Math.min(box.bottom, innerHeight) - Math.max(box.top, 0));
  });
}

/** Presses one of "Your moves", if there is one. The first of the `prefer` patterns that matches chooses it. */
function pressMove(browser, prefer) {
  return browser.run(
    (patterns) => {
      const moves = [...document.querySelectorAll('[aria-label="Your moves"] button:enabled')];
      const preferred = patterns.flatMap((pattern) =>
        moves.filter((move) => new RegExp(pattern).test(move.textContent)),
      );
      const [move] = [...preferred, ...moves];
      move?.click();
      return move !== undefined;
    },
    prefer.map(({ source }) => source),
  );
}

/** Plays from a new table's first seat until the log has moved on a few times. Returns the table. */
export async function playBriefly(browser, server, { id, options, prefer }) {
  const seats = [{ name: "Ann" }, { bot: "easy" }];
  const table = await server.createTable({ game: id, options, seats });
  await visit(browser, server, table.seats[0].link);
  await playThreeMoves(browser, prefer);
  return table;
}

/** Starts a game on the built site, where the rules run in a worker, and plays a little. */
export async function playOnSite(browser, { title, prefer }) {
  const site = await new StaticHost().start();
  onTestFinished(() => site.stop());
  await browser.open(site.url);
  await browser.run(recordFaults);
  const start = `article[aria-label="${title}"] button`;
  await expect.poll(() => textOf(browser, start)).toBe("Play against bots");
  await browser.run((found) => document.querySelector(found).click(), start);
  await playThreeMoves(browser, prefer);
  await expectBoard(browser, 200);
}

async function playThreeMoves(browser, prefer) {
  await expect.poll(() => textOf(browser, '[aria-label="Your moves"] button')).not.toBe("");
  for (let round = 0; round < 3; round++) {
    const before = await textOf(browser, '[role="log"]');
    const pressAndRead = () => pressMove(browser, prefer).then(() => textOf(browser, '[role="log"]'));
    await expect.poll(pressAndRead).not.toBe(before);
  }
}

/** Naboo's notice that its board is on the way stays behind the 3-D scene's canvas. */
function isBoardDrawn() {
  const board = document.querySelector('[aria-label="Board"]');
  const drawing = board.textContent.includes("Setting up the board") ? "canvas" : "canvas, svg";
  return board.querySelector(drawing) !== null;
}

export async function expectBoard(browser, leastSide) {
  await expect.poll(() => boardSide(browser)).toBeGreaterThanOrEqual(leastSide);
  await expect.poll(() => browser.run(isBoardDrawn)).toBe(true);
  expect(await faults(browser)).toEqual([]);
}
