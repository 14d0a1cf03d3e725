import { click, expect, PHONE, test, yourMoves } from "./gamenight.testkit.ts";

async function atFirstChoice(server, device, hints) {
  const { id, seats } = await server.createTable({
    game: "avatar",
    seats: [{ name: "Ann" }, { name: "Ben" }],
    hints,
  });
  const [seat] = (await server.request(`api/tables/${id}`)).waitingOn;
  const page = await device(PHONE);
  await page.goto(seats[seat].link);
  await click(yourMoves(page).filter({ hasText: "Roll the invasion die" }));
  await expect(yourMoves(page).filter({ hasText: "Stay at Hometree" })).toBeVisible();
  return page;
}

test("a hint shows a move and a reason, and plays it when asked", async ({ server, device }) => {
  const page = await atFirstChoice(server, device, true);
  await click(page.getByRole("button", { name: "Hint", exact: true }));
  const hint = page.getByRole("region", { name: "Hint" });
  await expect(hint).toHaveText(/^(Move to|Stay at) .+\.Play it$/);
  await click(hint.getByRole("button", { name: "Play it" }));
  await expect(yourMoves(page).filter({ hasText: "Stay at Hometree" })).toBeHidden();
  await expect(hint).toBeHidden();
});

test("a table without hints has no Hint button", async ({ server, device }) => {
  const page = await atFirstChoice(server, device, false);
  await expect(page.getByRole("button", { name: "Hint", exact: true })).toBeHidden();
});
