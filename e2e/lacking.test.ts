import { expect, PHONE, playThroughMoves, test, yourMoves } from "./gamenight.testkit.ts";
import { clickOnNothing, gameCard, press, QUICK_GAMES, withoutWebGl } from "./lobby.testkit.ts";

function lackEverythingOptional() {
  const globals = ["AudioContext", "speechSynthesis", "SpeechSynthesisUtterance"];
  for (const name of globals) Reflect.deleteProperty(window, name);
  for (const name of ["vibrate", "wakeLock", "clipboard", "userActivation"])
    Reflect.deleteProperty(Navigator.prototype, name);
  delete Crypto.prototype.randomUUID;
  delete Element.prototype.requestFullscreen;
  delete HTMLElement.prototype.showPopover;
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

function keepDrawingContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = [];
  HTMLCanvasElement.prototype.getContext = function (...given) {
    window.contexts.push(getContext.apply(this, given));
    return window.contexts.at(-1);
  };
}

function takeAwayMidGame() {
  const refuse = () => {
    throw new DOMException("Taken away", "NotAllowedError");
  };
  Storage.prototype.setItem = refuse;
  AudioScheduledSourceNode.prototype.start = refuse;
  navigator.wakeLock.request = async () => refuse();
  document.dispatchEvent(new Event("visibilitychange"));
  for (const context of window.contexts) context?.getExtension?.("WEBGL_lose_context")?.loseContext();
}

async function expectPlayToGoOn(page, prefer) {
  await expect(yourMoves(page).first()).toBeVisible({ timeout: 120_000 });
  const told = await page.getByRole("log").textContent();
  await playThroughMoves(page, { prefer, most: 2 });
  await expect(page.getByRole("log")).not.toHaveText(told);
  await expect(page.getByText("The board could not be drawn")).toHaveCount(0);
}

for (const { id, title, options, prefer } of QUICK_GAMES) {
  test(`${title} is played, and reloaded, in a browser that lacks every optional feature`, async ({
    server,
    device,
  }) => {
    const page = await device(PHONE);
    await page.addInitScript(lackEverythingOptional);
    await withoutWebGl(page);
    await page.goto(server.url);
    await press(gameCard(page, title), "Play against bots");
    await expect(page.getByRole("log")).toBeVisible();
    await page.reload();
    await expectPlayToGoOn(page, prefer);
  });

  test(`${title} goes on when sound, storage and WebGL are taken away`, async ({ server, device }) => {
    const { seats } = await server.createTable({
      game: id,
      options,
      tempo: "brisk",
      seats: [{ name: "Ann" }, { bot: "medium" }],
    });
    const page = await device(PHONE);
    await page.addInitScript(keepDrawingContexts);
    await page.goto(seats[0].link, { waitUntil: "networkidle" });
    await clickOnNothing(page);
    await page.evaluate(takeAwayMidGame);
    await press(page, "Turn sound off");
    await press(page, "Turn sound on");
    await expectPlayToGoOn(page, prefer);
  });
}
