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

const region = (page, name) => page.getByRole("region", { name, exact: true });
const space = (page, name) => region(page, "Board").getByRole("button", { name: new RegExp(`^${name}`) });
const turnButton = (page, name) => region(page, "Turn").getByRole("button", { name });
const cards = (page) => region(page, "Hand").getByRole("button", { name: /Woodsprite|face down/ });

const AGAINST_A_BOT = { game: "avatar", seats: [{ name: "Ada" }, { bot: "medium" }] };

async function seated(server, page, table = AGAINST_A_BOT) {
  const laid = await server.lay(table);
  await page.goto(laid.seats[0].link);
  await expect(turnButton(page, "Roll invasion")).toBeVisible();
  return laid;
}

/** Makes one move with the pointer: a lit card if there is one, else a space with RDA, else any button. */
async function pointAtSomething(page) {
  const playable = region(page, "Hand").locator("[data-playable]");
  const offered = region(page, "Board").locator("[data-offered]");
  if ((await playable.count()) > 0) {
    await playable.first().click();
    return page.getByRole("button", { name: /^Pay \d and play/ }).click();
  }
  const choices = [offered.and(page.getByLabel(/\d RDA/)), offered, turnButton(page, /./)];
  for (const choice of choices) {
    if ((await choice.count()) > 0) return choice.first().click();
  }
}

test("a game is played to its end by pointing at the board", async ({ server, device }) => {
  const page = await device({ ...LAPTOP, reducedMotion: "reduce" });
  const { id } = await seated(server, page);
  const summary = () => server.request(`api/tables/${id}`);
  while (!(await gameOver(page).isVisible())) {
    const { seq } = await summary();
    await pointAtSomething(page);
    await expect.poll(async () => (await summary()).seq, { intervals: [20] }).toBeGreaterThan(seq);
    await expect(yourMoves(page).first().or(gameOver(page)).first()).toBeVisible();
  }
  expect((await summary()).outcome.ending).toMatch(/points|tree-destroyed/);
  await expect(page.getByRole("log")).toContainText(/Ada defeats/);
  await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(3);
});

test("a game is played to its end through Your moves, on a phone", async ({ server, device }) => {
  const page = await device(PHONE);
  const seats = [{ name: "Ada" }, { bot: "medium" }, { bot: "random" }, { bot: "medium" }];
  const { id } = await seated(server, page, { game: "avatar", seats });
  await playThroughMoves(page, { prefer: [/^Battle/, /RDA\)/] });
  await expect(gameOver(page)).toBeVisible();
  expect((await server.request(`api/tables/${id}`)).status).toBe("over");
});

test("a move that cannot be made says why, and a space explains itself", async ({ server, device }) => {
  const page = await device(PHONE);
  await seated(server, page);
  await space(page, "Hometree").tap();
  await expect(page.getByText("The RDA never land here.")).toBeVisible();
  await turnButton(page, "Roll invasion").tap();
  await turnButton(page, /^Stay/).waitFor();
  await space(page, "Reed Maze").tap();
  await turnButton(page, "Draw a card").tap();
  await turnButton(page, "Roll invasion").tap();
  await turnButton(page, /^Stay/).waitFor();
  await space(page, "Sky Falls").tap();
  await expect(page.getByText("Sky Falls is in another territory.")).toBeVisible();
  await expect(space(page, "Reed Maze")).toHaveAccessibleName(/Ada/);
});

test("on a shared device a hand shows only while it is held", async ({ server, device }) => {
  const page = await device();
  const { seats } = await server.lay({ game: "avatar", seats: [{ name: "Ada" }, {}] });
  await page.goto(seats[0].link);
  await page.getByRole("button", { name: "Add someone here" }).click();
  await page.getByLabel("Their name").fill("Ben");
  await page.getByRole("button", { name: "Sit down" }).click();
  await expect(cards(page).first()).toHaveAccessibleName(/face down/);
  await cards(page).first().hover();
  await page.mouse.down();
  await expect(cards(page).first()).toHaveAccessibleName(/Woodsprite/);
  await page.mouse.up();
  await expect(cards(page).first()).toHaveAccessibleName(/face down/);
  await expect(region(page, "Hand")).not.toContainText(/Power|Assist/);
  await expect(page.getByRole("button", { name: "Play this card" })).toBeVisible();
});

test("a phone beside a TV holds the hand and only the spaces in reach", async ({ server, device }) => {
  const [phone, tv] = [await device(PHONE), await device(TV)];
  const { links } = await seated(server, phone);
  await tv.goto(links.screen);
  await expect(region(tv, "Board").getByRole("button")).toHaveCount(13);
  await expect(region(tv, "Hand")).toHaveCount(0);
  await expect(region(phone, "Board").getByRole("button")).toHaveCount(1);
  await expect(cards(phone)).toHaveCount(3);
  await turnButton(phone, "Roll invasion").tap();
  await space(phone, "Stone Arch").tap();
  await expect(space(tv, "Stone Arch")).toHaveAccessibleName(/Ada/);
});

test("every space is on screen and large enough to touch, at each size", async ({ server, device }) => {
  const page = await device();
  await seated(server, page);
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [844, 390],
    [683, 384],
    [1280, 600],
    [1366, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const unfit = () =>
      region(page, "Board")
        .getByRole("button")
        .evaluateAll((buttons) =>
          buttons.flatMap((button) => {
            const { x, y, width, height } = button.getBoundingClientRect();
            const onTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            return onTop && Math.min(width, height) >= 44 ? [] : [button.ariaLabel];
          }),
        );
    await expect.poll(unfit, { message: `${width} x ${height}` }).toEqual([]);
    await expect(cards(page).first()).toBeInViewport({ ratio: 0.99 });
  }
});

test("the keyboard keeps its place when a button goes away", async ({ server, device }) => {
  const page = await device();
  await seated(server, page);
  await turnButton(page, "Roll invasion").press("Enter");
  await expect(turnButton(page, /^Stay/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(turnButton(page, "Draw 2 Woodsprites")).toBeFocused();
});

test("the board, a card and the rules have no serious accessibility fault", async ({ server, device }) => {
  const page = await device({ ...LAPTOP, reducedMotion: "reduce" });
  await seated(server, page);
  const faults = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  };
  await turnButton(page, "Roll invasion").click();
  await turnButton(page, /^Stay/).waitFor();
  expect(await faults()).toEqual([]);
  await cards(page).first().click();
  expect(await faults()).toEqual([]);
  await page.getByRole("button", { name: /How to play|Rules/ }).click();
  await expect(page.getByRole("heading", { name: /Where the rulebook is silent/ })).toBeAttached();
  expect(await faults()).toEqual([]);
});
