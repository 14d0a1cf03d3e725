import { expect, PHONE, playThroughMoves, test, yourMoves } from "./gamenight.testkit.ts";
import { clickOnNothing, fromMenu, press } from "./lobby.testkit.ts";

/** Takes every tone's own end away, so that it counts as sounding until it is cut off. */
function countEndlessTones() {
  const { start, stop } = AudioScheduledSourceNode.prototype;
  window.tones = new Set();
  for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    kind.prototype.start = function () {
      window.tones.add(this);
      start.call(this);
    };
    kind.prototype.stop = function (when) {
      if (when !== undefined) return;
      window.tones.delete(this);
      stop.call(this);
    };
  }
}

/** As far as a page can tell. */
function beAnIPhone() {
  delete Navigator.prototype.vibrate;
  navigator.audioSession = { type: "auto" };
  window.spokenInTap = [];
  speechSynthesis.speak = () => window.spokenInTap.push(window.event?.type === "click");
}

const tones = (page) => page.evaluate(() => window.tones.size);

function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

async function sitAtAvatar(page, server) {
  const { id, seats } = await server.createTable({
    game: "avatar",
    tempo: "brisk",
    seats: [{ name: "Ann" }, { name: "Ben" }],
  });
  const [first] = (await server.request(`api/tables/${id}`)).waitingOn;
  await page.goto(seats[first].link);
  await expect(yourMoves(page).first()).toBeVisible();
  await clickOnNothing(page);
}

const ENDINGS = {
  hidden: (page) => setHidden(page, true),
  muted: (page) => press(page, "Turn sound off"),
  paused: (page) => fromMenu(page, "Pause"),
  left: (page) => page.getByRole("link", { name: "All games" }).click(),
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`all sound stops when a game is ${ending}`, async ({ server, device }) => {
    const page = await device();
    await page.addInitScript(countEndlessTones);
    await sitAtAvatar(page, server);
    await playThroughMoves(page, { prefer: [/^Draw/, /^Roll/], most: 1 });
    await expect.poll(() => tones(page)).toBeGreaterThan(0);
    await end(page);
    await expect.poll(() => tones(page)).toBe(0);
  });
}

test("no sound starts while the page is hidden", async ({ server, device }) => {
  const page = await device();
  await page.addInitScript(countEndlessTones);
  await sitAtAvatar(page, server);
  await setHidden(page, true);
  const told = await page.getByRole("log").textContent();
  await playThroughMoves(page, { prefer: [/^Draw/, /^Roll/], most: 1 });
  await expect(page.getByRole("log")).not.toHaveText(told);
  expect(await tones(page)).toBe(0);
});

test("an iPhone is readied for sound by the first tap, and shows its turn", async ({ server, device }) => {
  const page = await device();
  await page.addInitScript(beAnIPhone);
  await sitAtAvatar(page, server);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");
  await press(page, "Turn sound off");
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");
  expect(await page.evaluate(() => window.spokenInTap)).toEqual([true]);

  const edge = () => page.evaluate(() => getComputedStyle(document.body, "::after").boxShadow);
  expect(await edge()).toContain("inset");
  await page.getByRole("link", { name: "All games" }).click();
  await expect.poll(edge).toBe("none");
});

test("on plain HTTP a silent video keeps the screen awake, for as long as the game is on show", async ({
  ownServer,
  device,
}) => {
  await (await ownServer.start()).kill();
  await ownServer.start("--public-url", `http://games.test:${ownServer.port}/`);
  const page = await device();
  await sitAtAvatar(page, ownServer);
  expect(await page.evaluate(() => "wakeLock" in navigator)).toBe(false);
  const isPlaying = () => page.locator("video").evaluate((video) => !video.paused && video.readyState > 1);
  await expect.poll(() => clickOnNothing(page).then(isPlaying)).toBe(true);
  await setHidden(page, true);
  await expect.poll(isPlaying).toBe(false);
  await setHidden(page, false);
  await expect.poll(isPlaying).toBe(true);
  await page.getByRole("link", { name: "All games" }).click();
  await expect.poll(isPlaying).toBe(false);
});

const OLD_BROWSERS = {
  "Chromium 84": () => delete String.prototype.replaceAll,
  "Safari 15.3": () => delete window.HTMLDialogElement,
  "a browser without modules": () => delete HTMLScriptElement.prototype.noModule,
};

for (const [name, lackFeature] of Object.entries(OLD_BROWSERS)) {
  test(`${name} is told that it is too old`, async ({ server, device }) => {
    const page = await device(PHONE);
    await page.addInitScript(lackFeature);
    if (name.includes("modules")) await page.route("**/assets/index-*.js", (route) => route.abort());
    await page.goto(`${server.url}avatar/learn`);
    await expect(page.getByRole("heading")).toHaveText(["This browser is too old"]);
    await expect(page.getByText("Update this browser")).toBeVisible();
  });
}
