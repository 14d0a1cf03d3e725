// Every game, lesson and replay, by touch on the game's own screen, at every size: npm run test:sizes
import { expect, gameOver, test } from "./gamenight.testkit.ts";
import { button, QUICK_GAMES, withoutWebGl } from "./lobby.testkit.ts";
import { expectRoom, Finger, nameOf, resize, SIZES } from "./sizes.testkit.ts";

/** After this many shots that miss, the learner asks to be shown. */
const MOST_MISSES = 2;

async function touchScreen(device, viewport) {
  const page = await device({ viewport, hasTouch: true });
  await withoutWebGl(page);
  return page;
}

/** Plays to Game over. `sizeAt` gives the window's size for each tap. */
async function playByTouch(page, sizeAt) {
  const finger = new Finger(page);
  // A tap that was aimed at the board just before the end must not land on the result's buttons.
  await page.evaluate(() => {
    const shield = new CSSStyleSheet();
    shield.replaceSync("dialog { pointer-events: none }");
    document.adoptedStyleSheets = [shield];
  });
  for (let taps = 0; ; taps++) {
    await page.waitForFunction(() => document.querySelector("[data-next], dialog"), null, { polling: 20 });
    if (await gameOver(page).isVisible()) return taps;
    if (sizeAt(taps) !== sizeAt(taps - 1)) await resize(page, sizeAt(taps));
    const targets = await expectRoom(page, `Tap ${taps}`);
    if (targets.length > 0) await finger.tapAny(targets);
  }
}

async function openGame(server, page, { id, options }, people = 1) {
  const players = id === "naboo" ? 2 : 3;
  const seats = Array.from({ length: players }, (_, seat) =>
    seat < people ? { name: "Ann" } : { bot: "medium" },
  );
  const table = await server.createTable({ game: id, options, seats });
  await page.goto(table.seats[0].link);
}

async function expectResultInReach(page) {
  await page.evaluate(() => (document.adoptedStyleSheets = []));
  await expect(gameOver(page)).toBeInViewport();
  await expect(button(page, "Rematch")).toBeInViewport({ ratio: 1 });
}

function readGuide(page) {
  return page.getByRole("region", { name: "Guide" }).evaluate((guide) => ({
    step: guide.querySelector("progress").value,
    offer: guide.querySelector("button").textContent,
  }));
}

/** Makes each move on the game's own screen, and says at how many steps the guide had to make it. */
async function learnByTouch(page) {
  const guideButton = page.getByRole("region", { name: "Guide" }).getByRole("button").first();
  const finger = new Finger(page);
  const attempts = [];
  let shown = 0;
  for (
    let guide = await readGuide(page);
    guide.offer !== "Play against bots";
    guide = await readGuide(page)
  ) {
    const { step, offer } = guide;
    if (offer === "Skip") {
      attempts[step] = (attempts[step] ?? 0) + 1;
      // In the page, since the animation may end by itself and put another button there.
      await guideButton.evaluate((skip) => skip.textContent === "Skip" && skip.click());
      await expect(guideButton).not.toHaveText("Skip");
      continue;
    }
    const targets = await expectRoom(page, `Step ${step + 1}`);
    const givesUp = offer === "Show me" && attempts[step] >= MOST_MISSES;
    shown += Number(givesUp);
    if (offer === "Next" || givesUp) await finger.tapOn(guideButton);
    else {
      expect(targets, `Step ${step + 1} has something to touch`).not.toEqual([]);
      await finger.tapAny(targets);
    }
  }
  await expectRoom(page, "The end");
  return shown;
}

for (const game of QUICK_GAMES) {
  const { id, title } = game;

  test(`${title} is played to its end by touch, as the window goes through every size, and then replayed`, async ({
    server,
    device,
  }) => {
    const page = await touchScreen(device, SIZES[0]);
    await openGame(server, page, game);
    const taps = await playByTouch(page, (tap) => SIZES[Math.floor(Math.max(0, tap) / 2) % SIZES.length]);
    expect(taps).toBeGreaterThan(2 * SIZES.length);
    for (const size of SIZES) {
      await resize(page, size);
      await expectResultInReach(page);
    }

    await button(page, "Replay").click();
    await page.getByLabel("Seen by").waitFor();
    const slider = page.getByRole("slider", { name: "Step" });
    const last = Number(await slider.getAttribute("max"));
    for (const size of SIZES) {
      await resize(page, size);
      for (const step of [0, Math.floor(last / 2), last - 1]) {
        await slider.fill(String(step));
        await expectRoom(page, `Step ${step} of the replay`);
      }
    }
  });

  for (const size of SIZES) {
    test(`the lesson of ${title} is finished by touch at ${nameOf(size)}`, async ({ server, device }) => {
      const page = await touchScreen(device, size);
      await page.goto(`${server.url}${id}/learn`);
      const shown = await learnByTouch(page);
      // Only a shot can miss, and tapping at random does not aim.
      if (id !== "naboo") expect(shown).toBe(0);
    });

    test(
      `${title} is played to its end by touch at ${nameOf(size)}`,
      { tag: "@slow" },
      async ({ server, device }) => {
        const page = await touchScreen(device, size);
        await openGame(server, page, game);
        await playByTouch(page, () => size);
        await expectResultInReach(page);
      },
    );
  }
}

test("the home page and a lobby have their next action in view at every size", async ({ server, device }) => {
  const page = await touchScreen(device, SIZES[0]);
  await page.goto(server.url);
  for (const name of ["Play against bots", /^Start/]) {
    for (const size of SIZES) {
      await resize(page, size);
      await expect(button(page, name).first(), nameOf(size)).toBeInViewport({ ratio: 1 });
    }
    if (name === "Play against bots") await button(page, "Set up a table").first().click();
  }
});
