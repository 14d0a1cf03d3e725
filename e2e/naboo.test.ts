import AxeBuilder from "@axe-core/playwright";
import {
  expect,
  gameOver,
  LAPTOP,
  PHONE,
  playThroughMoves,
  test,
  TV,
  yourMoves,
} from "./gamenight.testkit.ts";
import { relayTo } from "./network.testkit.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };
const AGAINST_A_BOT = { game: "naboo", seats: [{ name: "Ada" }, { bot: "medium" }] };
const ADVANCING = [/: MOVE/, /^Advance/, /^Attack/, /^Move to the/, /^Move to .(9|1\d)/, /^Move to/, /^Pick/];

const screen = (page) => page.getByRole("main");
const orders = (page) => page.getByRole("region", { name: "Orders" });
const catapult = (page) => page.getByRole("button", { name: /^Catapult/ });
const solidBoard = (page) => page.getByRole("img", { name: "The board, in 3-D" });
const flatBoard = (page) => page.getByRole("img", { name: "The board, drawn flat" });

async function withoutWebGl(page) {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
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
  const laid = await server.lay(table);
  await page.goto(laid.seats[0].link);
  await playUntil(page, /^Shoot at slot/);
  return laid;
}

async function pull(page, [x, y], [right, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 2 });
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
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

  const drawnInASecond = async () => {
    const { all } = await counts();
    await page.waitForTimeout(1000);
    return (await counts()).all - all;
  };
  await expect.poll(drawnInASecond).toBe(0);
  const { most } = await counts();
  test.info().annotations.push({ type: "draw calls", description: String(most) });
  expect(most).toBeLessThan(150);

  await solidBoard(page)
    .locator("canvas")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expect(flatBoard(page)).toBeVisible();
});

test("without WebGL a game is played to Game over", async ({ server, device }) => {
  const page = await withoutWebGl(await device({ ...LAPTOP, reducedMotion: "reduce" }));
  const { id } = await atTheWall(server, page);
  await expect(flatBoard(page)).toBeVisible();
  await expectAccessible(page);
  await playThroughMoves(page, { prefer: ADVANCING });
  await expect(gameOver(page)).toBeVisible();
  expect((await server.request(`api/tables/${id}`)).outcome.ending).toMatch(/zones|captured-all/);
  await expect(page.getByRole("dialog")).toContainText("The battle took");
  await expectAccessible(page);
});

test("on a phone every square can be touched, and one out of reach says why", async ({ server, device }) => {
  const page = await withoutWebGl(await device(STILL_PHONE));
  await atTheWall(server, page);
  await playUntil(page, /^Pick Jedi Master/);
  const touch = async (name) => {
    const { x, y, width, height } = await screen(page).getByRole("button", { name }).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await touch(/^Pick Jedi Master/);
  await expect(screen(page).getByRole("button", { name: "Move to d5" })).toBeVisible();
  const covered = await page.evaluate(() =>
    [...document.querySelectorAll("main [data-live]")].flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return isOnTop && width >= 44 && height >= 44 ? [] : [button.ariaLabel];
    }),
  );
  expect(covered).toEqual([]);
  await touch("the Naboo Hangar");
  await expect(orders(page)).toContainText("The shortest free path to the Naboo Hangar is 9 steps");
  await touch("Move to d5");
  await expect(page.getByRole("log")).toContainText("Jedi Master moves from d3 to d5");
});

test("the catapult is aimed by keyboard at 200% zoom, and focus moves on with the turn", async ({
  server,
  device,
}) => {
  const page = await withoutWebGl(await device({ viewport: { width: 683, height: 384 } }));
  await atTheWall(server, page);
  await catapult(page).focus();
  for (const key of ["d", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp", "ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
  await expect(orders(page)).toContainText("Power 84%, 3° right");
  await page.keyboard.press("Enter");
  await expect(orders(page).getByRole("button", { name: "Roll to move" })).toBeFocused();
  await page.keyboard.press("Enter");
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

  await screen(phone).getByRole("button", { name: "Slot 2: MOVE" }).tap();
  await orders(phone).getByRole("button", { name: "Assisted shot" }).tap();
  await expect(tv.getByRole("log")).toContainText(/Ada (lands the sphere|misses the catch)/);
});

test("on a slow network, a double click on a shot that misses fires once", async ({ server, device }) => {
  const relay = await relayTo(server);
  const page = await withoutWebGl(await device(LAPTOP));
  const { id, seats } = await server.lay(AGAINST_A_BOT);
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
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 350 });
  for (const y of [400, 450, 510]) await touch("touchMove", { x: 200, y });
  await expect(orders(page)).toContainText("Power 84%, straight ahead");
  await touch("touchEnd");
  await expect(orders(page)).toContainText("in 1 shot");
  await expect(catapult(page)).toBeVisible();
});
