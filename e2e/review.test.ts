import { expectAccessible } from "./accessibility.testkit.ts";
import { expect, gameOver, PHONE, playThroughMoves, tap, test, yourMoves } from "./gamenight.testkit.ts";
import { resign } from "./lobby.testkit.ts";
import { goOffline, startGame, test as onSite } from "./site.testkit.ts";

const PATIENTLY = { timeout: 120_000 };
const SMALL_PHONES = [
  { width: 375, height: 553 },
  { width: 844, height: 340 },
];
const board = (page) => page.getByRole("region", { name: "Board", exact: true });
const reviewLink = (page) => page.getByRole("link", { name: "Review the game" });
const moments = (page) => page.getByRole("heading", { name: "Moments that mattered" });

test("on a phone, a review leads from Game over to its graph, a moment's moves and a new try", async ({
  server,
  device,
}) => {
  const seats = [{ bot: "easy" }, { bot: "medium" }];
  const table = await server.createTable({ game: "avatar", seats, options: { headStart: [3, 3] } });
  const page = await device(PHONE);
  await page.goto(table.links.watch);
  await tap(reviewLink(page));
  await expect(page.getByRole("heading", { name: "Game review" })).toBeVisible();
  await expect(moments(page)).toBeVisible(PATIENTLY);
  await expectAccessible(page, "the review");

  const { review } = await server.request(`api/tables/${table.id}/review`);
  const slider = page.getByRole("slider", { name: "Step" });
  const { x, y, width, height } = await slider.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(board(page)).toBeVisible();
  expect(Math.abs(Number(await slider.inputValue()) - review.steps.length / 2)).toBeLessThan(2);
  await tap(page.getByRole("button", { name: "Back to the review" }));

  const [{ played, better, reason }] = review.moments.toSorted((one, other) => one.seq - other.seq);
  const showBetter = () => tap(page.getByRole("button", { name: `Better ${better}` }).first());
  await showBetter();
  await expect(board(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Back to the table" })).toBeVisible();
  await expect(board(page)).toBeHidden();

  await showBetter();
  const card = page.getByRole("article");
  const retry = card.getByRole("button", { name: "Try it from here" });
  await expect(card.getByRole("button", { pressed: true, name: better })).toBeVisible();
  await expectAccessible(page, "a moment");
  for (const size of SMALL_PHONES) {
    await page.setViewportSize(size);
    for (const part of [card.getByRole("heading", { name: /^1 / }), card.getByText(reason), retry])
      await expect(part).toBeInViewport({ ratio: 1 });
    const box = await board(page).boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(200);
  }
  await tap(retry);
  await expect
    .poll(() => yourMoves(page).allTextContents())
    .toEqual(expect.arrayContaining([played, better]));
});

test("a game that has no review offers none", async ({ server, device }) => {
  const seats = [{ bot: "easy" }, { bot: "easy" }];
  const table = await server.createTable({ game: "avatar", seats, options: { together: true } });
  const page = await device();
  await page.goto(table.links.watch);
  await expect(gameOver(page)).toBeVisible(PATIENTLY);
  await expect(page.getByRole("button", { name: "Replay" }).first()).toBeVisible();
  await expect(reviewLink(page)).toHaveCount(0);
});

onSite("offline, the site reviews a game in a worker", async ({ site, device }) => {
  const page = await device();
  await goOffline(page, site);
  await startGame(page, "Avatar", { seats: [{ name: "Ann" }, { bot: "medium" }] });
  await playThroughMoves(page, { most: 8 });
  await resign(page);
  await reviewLink(page).click();
  await expect(moments(page)).toBeVisible(PATIENTLY);
  await page.reload();
  await expect(page.getByText("Resigning counts as neither luck nor a mistake.")).toBeVisible();
});
