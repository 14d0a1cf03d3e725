import { expectAccessible } from "./accessibility.testkit.ts";
import {
  expect,
  gameOver,
  LAPTOP,
  PHONE,
  playThroughMoves,
  pressEnter,
  tap,
  test,
  TV,
  yourMoves,
} from "./gamenight.testkit.ts";
import { withoutWebGl as blockWebGl } from "./lobby.testkit.ts";
import { relayTo } from "./network.testkit.ts";
import { createTableNearItsEnd } from "./positions.testkit.ts";
import { expectRoom, Finger, nameOf, SIZES } from "./sizes.testkit.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };
const AGAINST_A_BOT = { game: "naboo", seats: [{ name: "Ada" }, { bot: "medium" }] };
const ADVANCING = [/: MOVE/, /^Advance/, /^Attack/, /^Move to the/, /^Move to .(9|1\d)/, /^Move to/, /^Pick/];

const screen = (page) => page.getByRole("main");
const orders = (page) => page.getByRole("region", { name: "Orders" });
const catapult = (page) => page.getByRole("button", { name: /^Catapult/ });
const solidBoard = (page) => page.getByRole("img", { name: "The board, in 3-D" });
const flatBoard = (page) => page.getByRole("img", { name: "The board, drawn flat" });

async function withoutWebGl(page) {
  await blockWebGl(page);
  return page;
}

/** Plays through Your moves until one matches. */
async function playUntil(page, label) {
  for (;;) {
    await expect(yourMoves(page).first()).toBeAttached();
    if ((await yourMoves(page).filter({ hasText: label }).count()) > 0) return;
    await playThroughMoves(page, { prefer: ADVANCING, most: 1 });
  }
}

async function atTheWall(server, page, table = AGAINST_A_BOT) {
  const created = await server.createTable(table);
  await page.goto(created.seats[0].link);
  await playUntil(page, /^Shoot at slot/);
  return created;
}

async function pull(page, [x, y], [right, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 2 });
}

/** Pulls with a finger from the middle of the board, as far as gives this aim. */
async function shootByTouch(page, { degreesLeft, power }) {
  await catapult(page).waitFor();
  const box = await page.getByRole("region", { name: "Board", exact: true }).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const length = power * Math.min(190, page.viewportSize().height - y - 6);
  const angle = (degreesLeft * Math.PI) / 180;
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const far of [length / 2, length])
    await touch("touchMove", { x: x - far * Math.sin(angle), y: y + far * Math.cos(angle) });
  await expect(orders(page)).toContainText(`Power ${power * 100}%`);
  await touch("touchEnd");
}

test("a pull shoots, in a scene of under 150 draw calls that rests when nothing moves", async ({
  server,
  device,
}) => {
  const page = await device({ viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const counts = (window.counts = { all: 0, frame: 0, most: 0 });
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...given) {
        if (counts.frame++ === 0) queueMicrotask(() => (counts.frame = 0));
        counts.all++;
        counts.most = Math.max(counts.most, counts.frame);
        return draw.apply(this, given);
      };
    }
  });
  const counts = () => page.evaluate(() => window.counts);
  const socket = page.waitForEvent("websocket");
  const { id } = await atTheWall(server, page);
  await expect.poll(async () => (await counts()).all).toBeGreaterThan(0);

  const { seq } = await server.request(`api/tables/${id}`);
  await pull(page, [400, 200], [0, 60]);
  await page.mouse.move(400, 202);
  await page.mouse.up();
  await pull(page, [400, 200], [-20, 165]);
  await expect(orders(page)).toContainText("Power 88%, 4° right");
  expect((await server.request(`api/tables/${id}`)).seq).toBe(seq);
  await page.mouse.up();
  await expect(page.getByRole("log")).toContainText("Ada lands the sphere in MOVE");

  // Every few seconds the page hears from the server, which changes nothing on the board.
  const drawnAcrossAPulse = async () => {
    const { all } = await counts();
    await (await socket).waitForEvent("framereceived", ({ payload }) => payload.startsWith('42["pulse"'));
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return (await counts()).all - all;
  };
  await expect.poll(drawnAcrossAPulse).toBe(0);
  const { most } = await counts();
  test.info().annotations.push({ type: "draw calls", description: String(most) });
  expect(most).toBeLessThan(150);

  await solidBoard(page)
    .locator("canvas")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expect(flatBoard(page)).toBeVisible();
});

test("the TV shows an aim while it is taken, and nothing of it is stored", async ({ server, device }) => {
  const page = await withoutWebGl(await device({ viewport: { width: 800, height: 600 } }));
  const tv = await withoutWebGl(await device(TV));
  const { id, links } = await atTheWall(server, page);
  await tv.goto(links.screen);
  await expect(flatBoard(tv)).toBeVisible();
  const { seq } = await server.request(`api/tables/${id}`);
  await catapult(page).focus();
  await page.keyboard.press("Shift+ArrowRight");
  const aimShown = await orders(page).getByRole("status").textContent();
  await expect(tv.getByText("Ada takes aim")).toBeVisible();
  await expect(tv.getByText(aimShown)).toBeVisible();
  expect((await server.request(`api/tables/${id}`)).seq).toBe(seq);

  await page.close();
  await expect(tv.getByText("Ada takes aim")).toBeHidden();
});

const SCENE_FAULTS = {
  "its script does not arrive": (page) => page.route(/\/Scene-.*\.js/, (route) => route.abort()),
  "WebGL is there when tried, but gives the scene no context": (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return this.isConnected ? null : getContext.call(this, kind, ...rest);
      };
      // The renderer reports this fault itself.
      const { error } = console;
      console.error = (...said) => /WebGL context/.test(said.join()) || error(...said);
    }),
  "there is only WebGL 1": (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
      };
    }),
};

for (const [fault, cause] of Object.entries(SCENE_FAULTS)) {
  test(`the flat board takes over when ${fault}`, async ({ server, device }) => {
    const page = await device(STILL_PHONE);
    await cause(page);
    await page.goto((await server.createTable(AGAINST_A_BOT)).seats[0].link);
    await expect(flatBoard(page)).toBeVisible();
    await tap(orders(page).getByRole("button", { name: "Roll for first turn" }));
    await expect(page.getByRole("log")).toContainText("Ada rolls");
  });
}

test("without WebGL a game is played to Game over", async ({ server, device }) => {
  const page = await withoutWebGl(await device({ ...LAPTOP, reducedMotion: "reduce" }));
  await atTheWall(server, page);
  await expect(flatBoard(page)).toBeVisible();
  await expectAccessible(page);
  const { id, seats } = await createTableNearItsEnd(server, AGAINST_A_BOT, { prefer: ADVANCING });
  await page.goto(seats[0].link);
  await playThroughMoves(page, { prefer: ADVANCING });
  await expect(gameOver(page)).toBeVisible();
  expect((await server.request(`api/tables/${id}`)).outcome.ending).toMatch(/zones|captured-all/);
  await expect(page.getByRole("dialog")).toContainText("The battle took");
  await expectAccessible(page);
});

test("on a phone a touch goes to what is seen, and a square out of reach says why", async ({
  server,
  device,
}) => {
  const page = await withoutWebGl(await device(STILL_PHONE));
  const finger = new Finger(page);
  const button = (name) => screen(page).getByRole("button", { name, exact: true });
  const figure = (name) => screen(page).getByRole("img", { name });
  const tapHead = async (name) => {
    const { x, y, width, height } = await figure(name).boundingBox();
    await finger.tap({ x: x + width / 2, y: y + height / 6 });
  };
  await atTheWall(server, page);
  await playUntil(page, /^Pick Jedi Master/);
  await finger.tapOn(button("Pick Jedi Master at d3"));
  await button("Move to d4").waitFor();
  await expectRoom(page, "A move");
  await expectAccessible(page);
  await tapHead("Jedi Master");
  await expect(orders(page)).toContainText("Jedi Master is already picked");
  await tapHead("Jedi Apprentice");
  await expect(button("Pick Jedi Master at d3")).toBeVisible();

  await finger.tapOn(button("Whole board"));
  await button("Zoom in on the board").waitFor();
  await finger.tapOn(figure("Darth Maul"));
  await button("Whole board").waitFor();
  await expect(page.getByRole("log")).not.toContainText("Apprentice moves");
  const { x, y, width, height } = await button("Move to g4, next to an enemy").boundingBox();
  await finger.tap({ x: x + width * 1.5, y: y + height / 2 });
  await expect(orders(page)).toContainText("The shortest free path to h4 is 5 steps");
  await finger.tapOn(button("Move to e5"));
  await expect(page.getByRole("log")).toContainText("Jedi Apprentice moves from c3 to e5");
});

for (const viewport of [SIZES[0], SIZES[3]]) {
  test(`the lesson's shots are won by pulling as it says, at ${nameOf(viewport)}`, async ({
    server,
    device,
  }) => {
    const page = await withoutWebGl(await device({ ...STILL_PHONE, viewport }));
    const guide = page.getByRole("region", { name: "Guide" });
    const skipTo = (words) =>
      page.waitForFunction(
        (words) => {
          const guide = document.querySelector('[aria-label="Guide"]');
          return guide?.textContent.includes(words) || void guide?.querySelector("button").click();
        },
        words,
        { polling: 30 },
      );
    await page.goto(`${server.url}naboo/learn`);
    await skipTo("a little left");
    await shootByTouch(page, { degreesLeft: 7, power: 0.9 });
    await expect(guide).toContainText("MOVE it is");
    await skipTo("straight down");
    await shootByTouch(page, { degreesLeft: 0, power: 0.9 });
    await expect(guide).toContainText("left and a little down");
    await shootByTouch(page, { degreesLeft: 63, power: 0.5 });
    await expect(guide).toContainText("A hit!");
    await expect(screen(page)).not.toContainText("The battle is over");
  });
}

test("a quick team game counts its turns, marks whose each figure is, and logs a resignation once", async ({
  server,
  device,
}) => {
  const page = await withoutWebGl(await device(STILL_PHONE));
  const { id, seats } = await server.createTable({
    game: "naboo",
    seats: ["Ada", "Ben", "Cy", "Di"].map((name) => ({ name })),
    options: { teams: "split", turnLimit: 15 },
  });
  await page.goto(seats[0].link);
  await expect(screen(page)).toContainText("Turn 1 of 15");
  const board = page.getByRole("region", { name: "Board", exact: true });
  for (const [commander, name] of ["Ada", "Cy"].entries()) {
    const mark = `[data-commander="${commander}"]`;
    await expect(board.locator(mark)).toHaveCount(10);
    await expect(screen(page).getByText(name, { exact: true }).locator(mark)).toBeVisible();
  }
  await server.request(`api/tables/${id}/commands`, { type: "resign" }, seats[2].token);
  await expect(page.getByRole("log").getByText("Cy")).toHaveText(["Cy resigned."]);
});

test("the catapult is aimed by keyboard at 200% zoom, and focus moves on with the turn", async ({
  server,
  device,
}) => {
  const page = await withoutWebGl(await device({ viewport: { width: 683, height: 384 } }));
  await atTheWall(server, page);
  await catapult(page).focus();
  await page.keyboard.press("Shift+A");
  await expect(orders(page).getByRole("slider")).toHaveValue("-0.1");
  for (const key of ["D", "d", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp", "ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
  await expect(orders(page)).toContainText("Power 84%, 3° right");
  await pressEnter(page);
  await expect(orders(page).getByRole("button", { name: "Roll to move" })).toBeFocused();
  await pressEnter(page);
  await expect(screen(page).getByRole("button", { name: /^Pick/ }).first()).toBeFocused();
});

test("beside a TV the phone is the catapult, and can take an assisted shot", async ({ server, device }) => {
  const phone = await withoutWebGl(await device(STILL_PHONE));
  const tv = await withoutWebGl(await device(TV));
  const { links } = await atTheWall(server, phone);
  await tv.goto(links.screen);
  await expect(tv.getByRole("region", { name: "Naboo", exact: true })).toContainText("Ada");
  await expect(phone.getByRole("region", { name: "Naboo", exact: true })).toBeHidden();
  await expect(catapult(tv)).toBeHidden();

  await tap(orders(phone).getByRole("button", { name: "Aim for me" }));
  await tap(screen(phone).getByRole("button", { name: "Shoot at slot 2: MOVE" }));
  await expect(tv.getByRole("log")).toContainText(/Ada (lands the sphere|misses the catch)/);
});

test("on a slow network, a double click on a shot that misses fires once", async ({ server, device }) => {
  const relay = await relayTo(server);
  const page = await withoutWebGl(await device(LAPTOP));
  const { id, seats } = await server.createTable(AGAINST_A_BOT);
  await page.goto(relay.through(seats[0].link));
  await playUntil(page, /^Shoot at slot/);
  const { seq } = await server.request(`api/tables/${id}`);
  const launch = orders(page).getByRole("button", { name: "Launch" });
  relay.delay = 500;
  await launch.dblclick();
  await expect(orders(page)).toContainText("Shoot again");
  await expect(launch).toBeVisible();
  expect((await server.request(`api/tables/${id}`)).seq).toBe(seq + 1);
  relay.close();
});

test("the practice range shoots with no table, pulled by a finger", async ({ server, device }) => {
  const page = await withoutWebGl(await device(STILL_PHONE));
  await page.goto(new URL("naboo/practice", server.url).href);
  await expect(catapult(page)).toBeVisible();
  await expectAccessible(page);
  await shootByTouch(page, { degreesLeft: 0, power: 0.9 });
  await expect(orders(page)).toContainText("in 1 shot");
  await tap(orders(page).getByRole("button", { name: "Reset" }));
  await expect(orders(page)).toContainText("in 0 shots");
  await expect(catapult(page)).toBeVisible();
});
