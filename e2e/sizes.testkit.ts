import { expect } from "./gamenight.testkit.ts";

/** What browsers leave for the page, which is far less than the glass. */
export const SIZES = [
  [375, 553],
  [360, 560],
  [390, 664],
  [667, 331],
  [844, 340],
  [820, 1106],
  [1366, 650],
  [1280, 720],
  [1920, 1080],
].map(([width, height]) => ({ width, height }));

export const nameOf = ({ width, height }) => `${width} x ${height}`;

/** Runs in the page. Says what is wrong with its layout, and where the controls that lead to a move are. */
function inspect() {
  const [LEAST_BOARD, LEAST_TARGET, LEAST_TEXT, ROUNDING] = [200, 44, 12, 0.5];
  const faults = [];
  // A game can end at any moment, on a bot's move. Its result is then meant to cover the board.
  if (document.querySelector("dialog h2")?.textContent === "Game over") return { faults, targets: [] };
  const describe = (element) =>
    `"${(element.getAttribute("aria-label") ?? element.textContent).slice(0, 40)}"`;
  const isDrawn = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const isInView = ({ left, top, right, bottom }) =>
    Math.min(left, top, innerWidth - right, innerHeight - bottom) >= -ROUNDING;

  const board = document.querySelector('[role="region"][aria-label="Board"]')?.getBoundingClientRect();
  if (!board || !isInView(board)) faults.push("The board is missing, or runs off the page");
  else if (Math.min(board.width, board.height) < LEAST_BOARD)
    faults.push(`The board is ${board.width} x ${board.height}`);

  function reach(element) {
    const box = element.getBoundingClientRect();
    const spot = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const touched = document.elementFromPoint(spot.x, spot.y);
    if (Math.min(box.width, box.height) < LEAST_TARGET - ROUNDING)
      faults.push(`${describe(element)} is ${box.width} x ${box.height}`);
    if (!isInView(box)) faults.push(`${describe(element)} is out of view`);
    else if (!element.contains(touched))
      faults.push(`${describe(element)} is covered by ${describe(touched)}`);
    return { ...spot, name: describe(element) };
  }
  const targets = [...document.querySelectorAll("[data-next]")].map(reach);
  const shell =
    'header :is(a, button, select), [aria-label="Guide"] :is(a, button), footer :is(input, [title])';
  for (const control of document.querySelectorAll(shell)) if (!control.closest("dialog")) reach(control);

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: holder, data } = texts.currentNode;
    if (data.trim() === "" || holder.getClientRects().length === 0 || !isDrawn(holder)) continue;
    const { a = 1, b = 0 } = holder.getScreenCTM?.() ?? {};
    const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
    if (size < LEAST_TEXT - ROUNDING) faults.push(`"${data.slice(0, 40)}" is ${size.toFixed(1)} px`);
  }
  return { faults, targets };
}

/** Waits for what is still moving into place, then fails on anything cramped. Returns what can be touched. */
export async function expectRoom(page, where) {
  let targets;
  const look = async () => {
    const found = await page.evaluate(inspect);
    ({ targets } = found);
    return found.faults;
  };
  const message = `${where} at ${nameOf(page.viewportSize())}`;
  await expect.poll(look, { message, intervals: [30, 100, 250], timeout: 15_000 }).toEqual([]);
  return targets;
}

export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
  // One frame tells each box its new size, and the next draws what is in it.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Taps as a deliberate player does, who leaves a beat before tapping the same spot again. */
export class Finger {
  last = { x: -100, y: -100, at: 0 };
  seed = 1;

  constructor(page) {
    this.page = page;
  }

  async tap({ x, y }) {
    const isSameSpot = Math.hypot(x - this.last.x, y - this.last.y) <= 32;
    if (isSameSpot) await this.page.waitForTimeout(Math.max(0, this.last.at + 360 - Date.now()));
    await this.page.touchscreen.tap(x, y);
    this.last = { x, y, at: Date.now() };
  }

  async tapOn(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    await this.tap({ x: x + width / 2, y: y + height / 2 });
  }

  /** Taps one of the targets, by seeded chance. */
  tapAny(targets) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.tap(targets[this.seed % targets.length]);
  }
}
