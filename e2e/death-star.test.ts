import { expectAccessible } from "./accessibility.testkit.ts";
import {
  click,
  expect,
  gameOver,
  PHONE,
  playThroughMoves,
  pressEnter,
  tap,
  test,
  TV,
  withoutPainting,
  yourMoves,
} from "./gamenight.testkit.ts";
import { button, press } from "./lobby.testkit.ts";

const BOT = { bot: "medium" };
const RELAXED = { game: "death-star", options: { pace: "relaxed" } };
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const SENSIBLE = [/^Skip/, /^Plant/, /^Play/, /^Droid to Data Terminal/, /Repair/];

const tape = (page) => page.getByRole("region", { name: "The tape" });
const controls = (page) => page.getByRole("region", { name: "Controls" });
const control = (page, name) => controls(page).getByRole("button", { name });
const spoken = (page) => page.evaluate(() => window.spoken);

/** Headless Chromium has no voices, so this one notes what it is asked to say. */
function withFakeVoice(page) {
  return page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      if (utterance.text) window.spoken.push(utterance.text);
      setTimeout(() => utterance.dispatchEvent(new Event("end")));
    };
  });
}

/** Notes what `read` answers each time that the page changes. */
async function watch(page, read) {
  await page.evaluate(`{
    window.seen = new Set();
    const changes = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => window.seen.add((${read})())).observe(document.body, changes);
  }`);
  return () => page.evaluate(() => [...window.seen].filter(Boolean));
}

function hide(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Presses the first of "Your moves" until one starts with these words. It runs inside the page, for speed. */
function playUntil(page, words) {
  const pressUnlessThere = (words) => {
    const moves = [...document.querySelectorAll('[aria-label="Your moves"] button')];
    const isThere = moves.some(({ textContent }) => textContent.startsWith(words));
    if (!isThere) moves[0]?.click();
    return isThere;
  };
  return withoutPainting(page, () =>
    page.waitForFunction(pressUnlessThere, words, { polling: 20, timeout: 0 }),
  );
}

test("a relaxed game is played to Game over on a small phone, with large captions that fit", async ({
  server,
  device,
}) => {
  const { seats } = await server.createTable({ ...RELAXED, seats: [{ name: "Anastasia" }, BOT] });
  const page = await device(SMALL_PHONE);
  await page.addInitScript(() =>
    localStorage.setItem("gamenight.1.preferences", '{"captions":"large","music":0,"voice":"device"}'),
  );
  await page.goto(seats[0].link);
  await tap(control(page, "Skip the introduction"));
  await tap(control(page, "Roll"));
  await expect(page.getByRole("log")).toContainText("Anastasia rolls");
  const captions = await watch(page, () => {
    const line = document.querySelector('[aria-label="The tape"] p');
    return `${line.offsetHeight > line.parentElement.clientHeight ? "overflows" : "fits"}: ${line.textContent}`;
  });
  await playThroughMoves(page, { prefer: SENSIBLE });
  expect(Math.max(...(await captions()).map(({ length }) => length))).toBeGreaterThan(85);
  expect((await captions()).filter((caption) => caption.startsWith("overflows"))).toEqual([]);
  await expect(gameOver(page)).toBeVisible();
  await expect(page.getByRole("img", { name: /explodes/ })).toBeVisible();
  await expectAccessible(page);
});

test("the board is played by its lit spots, explains a refusal, and fits every screen", async ({
  server,
  device,
}) => {
  const { seats } = await server.createTable({
    ...RELAXED,
    seats: [{ name: "Ana" }, BOT, BOT, BOT, BOT, BOT],
  });
  const page = await device();
  await page.goto(seats[0].link);
  await playUntil(page, "Move to");
  const station = page.getByRole("img", { name: "The station" });
  await click(station);
  await expect(button(page, /Access Panel.*sealed until the alarm/)).toBeVisible();
  await expectAccessible(page);

  const spot = page.locator('button[aria-label^="Move to"]').first();
  for (const [width, height] of [
    [360, 560],
    [390, 664],
    [667, 331],
    [820, 1106],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [station, tape(page), controls(page), spot])
      await expect(part).toBeInViewport({ ratio: 0.98 });
    expect((await spot.boundingBox()).width).toBeGreaterThanOrEqual(44);
  }
  const [, place] = /^Move to (.+?)\. \w/.exec(await spot.getAttribute("aria-label"));
  await spot.focus();
  await pressEnter(page);
  await expect(page.getByRole("log")).toContainText(`Ana moves to ${place}`);
  await expect(page.locator(":focus")).toHaveCount(1);
});

test("in a race a cue arrives mid-turn, spoken only where sound is on, and never again", async ({
  server,
  device,
}) => {
  const table = { game: "death-star", tempo: "brisk", options: { turnSeconds: 5 } };
  const { seats, links } = await server.createTable({ ...table, seats: [{ name: "Ana" }, BOT] });
  const [page, tv] = [await device(), await device(TV)];
  await Promise.all([withFakeVoice(page), withFakeVoice(tv)]);
  await page.goto(seats[0].link);
  await tv.goto(links.screen);
  await tape(tv).waitFor();
  await press(page, "Skip the introduction");
  await expect(control(page, "Roll")).toBeVisible();

  const lines = page.getByRole("log").getByText(/Lord Vader.*“/);
  const monitor = () => document.querySelector('[aria-label="The tape"]').textContent;
  const shown = await Promise.all([page, tv].map((each) => watch(each, monitor)));
  const before = await lines.count();
  await expect(lines.nth(before)).toBeAttached({ timeout: 90_000 });
  const [, line] = /“(.*)”/.exec(await lines.nth(before).textContent());
  for (const seen of shown) await expect.poll(async () => (await seen()).join()).toContain(line);
  await expect.poll(() => spoken(page)).toContain(line);
  await tv.mouse.move(300, 500);
  await tv.mouse.down();
  await tv.mouse.move(600, 500);
  await expect(button(tv, "Enable sound")).toBeVisible();
  expect(await spoken(tv)).toEqual([]);
  await tv.mouse.up();
  await tape(tv).click();
  await expect(button(tv, "Enable sound")).toHaveCount(0);
  expect(await spoken(tv)).not.toContain(line);
  await expect(tape(page).getByRole("timer")).not.toHaveText("60:00");
  await expect(yourMoves(page).first()).toBeVisible();

  await page.reload();
  await tape(page).click();
  await expect(page.getByRole("log")).toContainText(line);
  expect(await spoken(page)).not.toContain(line);
});

test("a muted table shows captions, and says nothing late when sound comes back", async ({
  server,
  device,
}) => {
  const { seats } = await server.createTable({ ...RELAXED, tempo: "brisk", seats: [{ name: "Ana" }, BOT] });
  const page = await device();
  await withFakeVoice(page);
  await page.goto(seats[0].link);
  await tape(page).click();
  await press(page, "Turn sound off");
  await click(control(page, "Start the tape"));
  await expect(control(page, "Keep listening")).toBeVisible();
  await expect(tape(page)).not.toContainText("The tape is in the machine.");
  await press(page, "Turn sound on");
  await click(control(page, "Keep listening"));
  await expect.poll(() => spoken(page)).toHaveLength(1);
  await expect(tape(page)).toContainText((await spoken(page))[0]);
});

test("beside a TV, a phone holds the Combat Disk and the die, and the pick stays on it", async ({
  server,
  device,
}) => {
  const { seats, links } = await server.createTable({
    ...RELAXED,
    seats: [{ name: "Ana" }, BOT],
    options: { pace: "relaxed", pupil: "bot" },
  });
  const [phone, tv] = [await device(PHONE), await device(TV)];
  await phone.goto(seats[0].link);
  await playUntil(phone, "Pick");
  await tv.goto(links.screen);
  await expect(phone.getByRole("img", { name: "The station" })).toHaveCount(0);
  await expect(tv.getByText("One pick is in")).toBeVisible();
  await expect(tv.getByRole("log").locator("p").last()).toContainText("has picked a move");
  await expect(tv.getByRole("group", { name: "Combat Disk" })).toHaveCount(0);
  await Promise.all([expectAccessible(phone), expectAccessible(tv)]);
  await tap(control(phone, /^Blaster/));
  await expect(tv.getByRole("log")).toContainText("Ana's Blaster");
  await playUntil(phone, "Roll");
  await expect(control(phone, "Roll")).toBeVisible();
});

test("on a shared device, each fighter takes up a blank Combat Disk, and a double tap picks once", async ({
  server,
  device,
}) => {
  const { seats } = await server.createTable({ ...RELAXED, seats: [{ name: "Ana" }, {}] });
  const page = await device(SMALL_PHONE);
  await page.goto(seats[0].link);
  await press(page, "Add someone here");
  await page.getByLabel("Their name").fill("Ben");
  await press(page, "Sit down");
  await playUntil(page, "Show ");
  const listedPicks = page.getByRole("region", { name: "Your moves" }).getByText(/^Pick /);
  await expect(listedPicks).toHaveCount(0);
  const disk = page.getByRole("group", { name: "Combat Disk" });
  const take = button(page, /take the disk/);
  const first = await take.textContent();
  await click(take);
  await expect(disk).not.toContainText("Blaster");
  const untouched = await disk.innerHTML();
  await button(page, "Hold to peek").hover();
  await page.mouse.down();
  await expect(disk).toContainText("Blaster");
  await page.mouse.up();

  // The second tap comes as late as can be: once the other fighter is offered the disk.
  const { x, y, width, height } = await button(page, "Corner 1").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(take).not.toHaveText(first);
  await expect(disk).toHaveCount(0);
  await expect(listedPicks).toHaveCount(0);
  await expect(async () => {
    if (await take.isVisible()) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(disk).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(page.getByRole("log").locator("p").last()).toContainText("has picked a move");
  expect(await disk.innerHTML()).toBe(untouched);
  await expect(disk.locator(":focus")).toHaveCount(0);
});

test("a combat's count tells nothing, the beaten Pupil is sent away by zooming in, and the winning press stands out", async ({
  server,
  device,
}) => {
  const page = await device(SMALL_PHONE);
  await page.goto(`${server.url}death-star/learn`);
  await playUntil(page, "Pick");
  const counts = await watch(page, () => {
    const parts = document.querySelectorAll('[aria-label="Board"], [aria-label="The tape"], [role="log"]');
    const words = [...parts].map(({ textContent }) => textContent).join();
    return words.includes("Both picks are in") && words;
  });
  await playUntil(page, "Send the Pupil");
  expect(await counts()).not.toEqual([]);
  expect((await counts()).filter((words) => /Dodge|wins/.test(words))).toEqual([]);
  const board = page.getByRole("region", { name: "Board" });
  await tap(board.getByRole("img", { name: "The station" }));
  const span = board.getByRole("button", { name: /Send the Pupil to .*gantry/i }).first();
  expect((await span.boundingBox()).width).toBeGreaterThanOrEqual(44);
  await tap(span);
  await expect(page.getByRole("log")).toContainText(/Sprocket is sent to .*gantry/i);
  await expect(button(page, "Show the whole board")).toHaveCount(0);

  await playUntil(page, "Stop the tape");
  await expect(controls(page).getByRole("button")).toHaveText(["Stop the tape"]);
  expect((await control(page, "Stop the tape").boundingBox()).width).toBeGreaterThan(300);
  await expectAccessible(page);
});

test("in a race, the headline is about the person whenever they are offered Roll", async ({
  server,
  device,
}) => {
  const table = { game: "death-star", tempo: "brisk", options: { turnSeconds: 5 } };
  const { seats } = await server.createTable({ ...table, seats: [{ name: "Ana" }, BOT] });
  const page = await device(SMALL_PHONE);
  await page.goto(seats[0].link);
  await tap(control(page, "Skip the introduction"));
  const headlines = await watch(page, () => {
    const panel = document.querySelector('[aria-label="Controls"]');
    const canRoll = [...panel.querySelectorAll("button")].some(({ textContent }) => textContent === "Roll");
    return canRoll && panel.querySelector("p").textContent;
  });
  await expect(async () => {
    await playThroughMoves(page, { most: 1 });
    await expect(controls(page)).toContainText("You are next", { timeout: 2500 });
  }).toPass();
  expect((await headlines()).filter((headline) => !/roll/i.test(headline))).toEqual([]);
});

test("Tape only keeps its tape through a stray tap, a reload, Back and a sleep", async ({
  server,
  device,
}) => {
  const page = await device(SMALL_PHONE);
  await page.clock.install();
  await page.addInitScript(() => {
    window.isSpeaking = false;
    speechSynthesis.speak = ({ text }) => (window.isSpeaking = text !== "");
    speechSynthesis.cancel = () => (window.isSpeaking = false);
  });
  const paused = page.getByRole("heading", { name: "Paused" });
  const timer = tape(page).getByRole("timer");
  await page.goto(server.url);
  await page.getByRole("link", { name: "Tape only" }).click();
  await press(page, "30 minutes");
  await press(page, "Skip the introduction");
  await page.clock.fastForward("03:00");
  await expect(page.getByRole("list", { name: "Missed lines" }).getByRole("listitem").nth(2)).toBeAttached();
  await press(page, "Six planted: stop the tape");
  await press(page, "No, go back");

  await page.evaluate(() => (window.isSpeaking = false));
  await expect(async () => {
    await page.clock.fastForward(2000);
    expect(await page.evaluate(() => window.isSpeaking)).toBe(true);
  }).toPass({ intervals: [10] });
  await hide(page);
  await expect(paused).toBeVisible();
  expect(await page.evaluate(() => window.isSpeaking)).toBe(false);
  const left = await timer.textContent();
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(timer).toHaveText(left);
  await page.goBack();
  await page.getByRole("link", { name: "Tape only" }).click();
  await expect(paused).toBeVisible();
  await expect(timer).toHaveText(left);

  await press(page, "Play");
  await press(page, "Six planted: stop the tape");
  await press(page, "Yes, stop the tape");
  await expect(page.getByRole("heading", { name: "D'rinba IV is saved" })).toBeVisible();
});

test("Tape only runs to the planet's end, and offers any Memory Bank card", async ({ server, device }) => {
  const page = await device();
  await page.clock.install();
  await page.goto(server.url);
  await page.getByRole("link", { name: "Tape only" }).click();
  await expect(page.getByText(/We do not know the symbols/)).toBeVisible();
  await expectAccessible(page);
  await press(page, "30 minutes");
  await press(page, "Skip the introduction");
  await page.clock.fastForward(90_000);
  await expect(tape(page)).toContainText("Detention Block Escape");
  await expectAccessible(page);
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(await tape(page).textContent()).toContain("Play any Memory Bank card");
  }).toPass({ intervals: [10] });
  await page.clock.fastForward("30:00");
  await expect(page.getByRole("heading", { name: "D'rinba IV is destroyed" })).toBeVisible();
});
