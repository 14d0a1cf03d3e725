import { expect, PHONE, tap, test, yourMoves } from "./gamenight.testkit.ts";

test("alone with bots, Roll for me is remembered, and a tap skips to the next decision", async ({
  server,
  device,
}) => {
  const { seats } = await server.createTable({
    game: "death-star",
    options: { pace: "relaxed" },
    tempo: "leisurely",
    seats: [{ name: "Ann" }, ...Array(5).fill({ bot: "medium" })],
  });
  const page = await device(PHONE);
  await page.goto(seats[0].link);
  await tap(page.getByRole("button", { name: "Table menu" }));
  await tap(page.getByRole("checkbox", { name: "Roll for me" }));
  await page.reload();
  await tap(page.getByRole("button", { name: "Skip the introduction" }).first());

  const answer = page.waitForResponse(
    (response) => response.request().postData()?.includes('"skip"') ?? false,
  );
  await tap(page.getByRole("button", { name: "Skip to my turn" }));
  expect((await answer).ok()).toBe(true);
  await expect(
    yourMoves(page)
      .filter({ hasText: /^Move to/ })
      .first(),
  ).toBeAttached();
});
