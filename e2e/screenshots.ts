// Retakes the pictures in docs/: npm run screenshots
import { LAPTOP, playThroughMoves, test, yourMoves } from "./gamenight.testkit.ts";
import { QUICK_GAMES } from "./lobby.testkit.ts";

const PRESSES = { avatar: 12, naboo: 9, "death-star": 30 };

for (const { id, options, prefer } of QUICK_GAMES) {
  test(id, async ({ server, device }) => {
    const bots = Array.from({ length: id === "naboo" ? 1 : 3 }, () => ({ bot: "medium" }));
    const { seats } = await server.createTable({ game: id, options, seats: [{ name: "Player 1" }, ...bots] });
    const page = await device(LAPTOP);
    await page.goto(seats[0].link);
    await playThroughMoves(page, { prefer, most: PRESSES[id] });
    await yourMoves(page).first().waitFor();
    while (id === "naboo" && !(await yourMoves(page).first().textContent()).startsWith("Shoot at slot")) {
      await playThroughMoves(page, { prefer, most: 1 });
      await page.waitForTimeout(1000);
    }
    await page.waitForTimeout(7000);
    await page.screenshot({ path: `docs/pictures/${id}.jpg`, quality: 80 });
  });
}
