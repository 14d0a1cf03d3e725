// How soon a game answers a tap, on a phone whose processor is four times slower than this one.
import type { Browser, CDPSession, Page } from "@playwright/test";
import { quickChance } from "../src/engine/chance.ts";

const TAPS = 60;
const SLOWDOWN = 4;
/** Long enough that no tap is taken for the second half of the one before. */
const BETWEEN_TAPS = 400;
/** How long a finger stays on the glass. */
const FINGER_DOWN = 80;

/** Makes a page without WebGL, which a headless browser draws in software. */
const WITHOUT_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}`;

/** In milliseconds from the finger lifting, to the end of a frame. */
export interface TapTime {
  /** The first frame in which the game's screen has changed, if only by dimming what was pressed. */
  firstChange: number;
  /** The first in which the game itself has drawn something new. */
  redrawn: number;
}

/** Gives `null` for a tap that changes nothing. */
const TIME_NEXT_TAP = `void (window.tapTime = new Promise((done) => {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  const frameAfter = (since, counts) => new Promise((reached) => {
    const observer = new MutationObserver((changes) => {
      if (!changes.some(counts)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => reached(performance.now() - since);
        port2.postMessage(null);
      });
    });
    observer.observe(document.querySelector("[role=main]"), everything);
  });
  addEventListener("touchend", async ({ timeStamp }) => {
    setTimeout(() => done(null), 3000);
    const [firstChange, redrawn] = await Promise.all([
      frameAfter(timeStamp, () => true),
      frameAfter(timeStamp, ({ attributeName }) => attributeName !== "data-pressed"),
    ]);
    done({ firstChange, redrawn });
  }, { once: true, capture: true });
}))`;

/** Skips the last move's animation, and is true once there is something to tap or the game is over. */
const IS_READY = `{
  document.querySelector('[aria-label="Skip the animation"]')?.click();
  document.querySelector("[data-next], dialog") !== null;
}`;

async function timeTaps(page: Page, session: CDPSession, most: number): Promise<TapTime[]> {
  const chance = quickChance(most);
  const targets = page.locator("[data-next]");
  const times: TapTime[] = [];
  while (times.length < most) {
    while (!(await page.evaluate<boolean>(IS_READY))) await page.waitForTimeout(100);
    await page.waitForTimeout(BETWEEN_TAPS);
    if (await page.locator("dialog").isVisible()) break;
    const offered = await targets.all();
    const box = offered.length > 0 ? await chance.pick(offered).boundingBox() : null;
    if (!box) continue;
    await page.evaluate(TIME_NEXT_TAP);
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [centre] });
    await page.waitForTimeout(FINGER_DOWN);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const time = await page.evaluate<TapTime | null>("window.tapTime");
    if (time) times.push(time);
  }
  return times;
}

/** Each tap's times. `newTable` gives the links of a game's seats, which one device then holds. */
export async function tapTimes(browser: Browser, newTable: () => Promise<string[]>): Promise<TapTime[]> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true });
  await context.addInitScript(WITHOUT_WEBGL);
  const times: TapTime[] = [];
  while (times.length < TAPS) {
    const links = await newTable();
    const page = await context.newPage();
    for (const link of links) {
      await page.goto(link);
      await page.getByRole("log").waitFor();
    }
    // A fresh visit, without a link's token, takes every seat that the browser remembers.
    const table = page.url();
    await page.goto("about:blank");
    await page.goto(table);
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    times.push(...(await timeTaps(page, session, TAPS - times.length)));
    await page.close();
  }
  await context.close();
  return times;
}
