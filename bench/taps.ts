// How soon a game answers a tap, on a phone whose processor is four times slower than this one.
import type { Browser, Page } from "@playwright/test";
import { quickChance } from "../src/engine/chance.ts";

const TAPS = 60;
const SLOWDOWN = 4;
/** Long enough that no tap is taken for the second half of the one before. */
const BETWEEN_TAPS = 400;

/** Makes a page without WebGL, which a headless browser draws in software. */
const WITHOUT_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}`;

/**
 * From the finger lifting to the end of the first frame in which the game's own screen has changed. A button's
 * pressed look does not count.
 */
const TIME_NEXT_TAP = `void (window.tapTime = new Promise((done) => {
  addEventListener("touchend", ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    addEventListener("click", () => observer.observe(document.querySelector("[role=main]"), everything), { once: true, capture: true });
  }, { once: true, capture: true });
}))`;

async function timeTaps(page: Page, most: number): Promise<number[]> {
  const chance = quickChance(most);
  const targets = page.locator("[data-next]");
  const times: number[] = [];
  while (times.length < most) {
    await page.locator("[data-next], dialog").first().waitFor();
    await page.waitForTimeout(BETWEEN_TAPS);
    if (await page.locator("dialog").isVisible()) break;
    const offered = await targets.all();
    const box = offered.length > 0 ? await chance.pick(offered).boundingBox() : null;
    if (!box) continue;
    await page.evaluate(TIME_NEXT_TAP);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    times.push(Number(await page.evaluate("window.tapTime")));
  }
  return times;
}

/** Each tap's time in milliseconds. `newTable` gives the links of a game's seats, which one device then holds. */
export async function tapTimes(browser: Browser, newTable: () => Promise<string[]>): Promise<number[]> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true });
  await context.addInitScript(WITHOUT_WEBGL);
  const times: number[] = [];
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
    times.push(...(await timeTaps(page, TAPS - times.length)));
    await page.close();
  }
  await context.close();
  return times;
}
