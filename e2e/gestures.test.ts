import { click, endGesture, expect, gameOver, PHONE, test, yourMoves } from "./gamenight.testkit.ts";
import { annAndBen, button, fromMenu, press, resign } from "./lobby.testkit.ts";

/**
 * The ways to press twice. Each press carries its own time, as real input does, so that a busy machine cannot
 * stretch a double press into two.
 */
async function gestures(page) {
  const input = await page.context().newCDPSession(page);
  const at = (began, milliseconds) => ({ timestamp: (began + milliseconds) / 1000 });
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  const keyDown = (more) =>
    input.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...enter, ...more });
  const keyUp = (more) => input.send("Input.dispatchKeyEvent", { type: "keyUp", ...enter, ...more });

  const twice =
    (pressOnce) =>
    async (control, between = frame, offset = { x: 0.5, y: 0.5 }) => {
      await control.focus();
      await endGesture(page);
      const { x, y, width, height } = await control.boundingBox();
      const [spot, began] = [{ x: x + width * offset.x, y: y + height * offset.y }, Date.now()];
      await pressOnce(spot, at(began, 0), false);
      await between();
      await pressOnce(spot, at(began, 200), true);
      await frame();
    };
  return {
    "a double tap": twice(async (spot, time) => {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], ...time });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], ...time });
    }),
    "a double click": twice(async (spot, time, isSecond) => {
      for (const type of ["mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", {
          type,
          ...spot,
          ...time,
          button: "left",
          clickCount: isSecond ? 2 : 1,
        });
    }),
    "Enter twice": twice((_, time) => keyDown(time).then(() => keyUp(time))),
    "Enter held down": twice(async (_, __, isSecond) => {
      await keyDown({ autoRepeat: isSecond });
      if (isSecond) await keyUp();
    }),
  };
}

for (const way of ["a double tap", "a double click", "Enter twice", "Enter held down"]) {
  test(`${way} makes one move, confirms nothing, and picks no next game`, async ({ server, device }) => {
    const { id, seats, links } = await annAndBen(server);
    const summary = () => server.request(`api/tables/${id}`);
    const page = await device(PHONE);
    const { [way]: pressTwice } = await gestures(page);
    await page.goto(links.host);
    await page.getByRole("log").waitFor();
    await page.goto(seats[0].link);

    // The one step so far makes Ann the host, since hers is the host's device.
    const seq = 1;
    await expect.poll(summary).toMatchObject({ seq });
    const stay = yourMoves(page).filter({ hasText: "Stay at Hometree" });
    await pressTwice(yourMoves(page).first(), () => stay.waitFor(), { x: 0.2, y: 0.5 });
    await press(page, "Table menu");
    expect((await summary()).seq).toBe(seq + 1);

    for (const [label, question] of [
      ["Resign", "Leave this game for good?"],
      ["Delete this table", "Delete it for everyone, for good?"],
    ]) {
      // This is where Yes is about to appear.
      await pressTwice(button(page, label), undefined, { x: 0.75, y: 0.5 });
      await expect(page.getByRole("group", { name: question })).toBeVisible();
    }
    await press(page, "Close");
    await resign(page);
    await gameOver(page).waitFor();
    await pressTwice(button(page, "Next game"));
    await expect(button(page, "Battle for Naboo")).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`table/${id}$`));
  });
}

test("a button that is meant to be pressed over and over takes every press", async ({ server, device }) => {
  const { seats } = await annAndBen(server);
  const page = await device(PHONE);
  await page.goto(seats[0].link);
  for (const move of [/^Roll/, /^Stay/]) await click(yourMoves(page).filter({ hasText: move }));
  await expect(yourMoves(page).filter({ hasText: /^Stay/ })).toHaveCount(0);
  await fromMenu(page, "Look back");
  const slider = page.getByRole("slider", { name: "Step" });
  await expect(slider).toHaveValue("2");
  await (await gestures(page))["a double tap"](button(page, "Step back"));
  await expect(slider).toHaveValue("0");
});
