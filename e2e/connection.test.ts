import { click, expect, gameOver, PHONE, playThroughMoves, test, yourMoves } from "./gamenight.testkit.ts";
import { clickOnNothing, annAndBen, button, press } from "./lobby.testkit.ts";
import { framesOf, relayTo } from "./network.testkit.ts";
import { createTableNearItsEnd } from "./positions.testkit.ts";

const ANN_AND_BEN = [{ name: "Ann" }, { name: "Ben" }];
const move = (page, name) => yourMoves(page).filter({ hasText: name }).first();

test("after kill -9 and a restart, the open page plays on from its last move", async ({
  ownServer,
  device,
}) => {
  await ownServer.start();
  const request = { game: "avatar", seats: [{ name: "Ann" }, { bot: "medium" }] };
  const prefer = [/^Battle/, /RDA\)/];
  const { id, seats } = await createTableNearItsEnd(ownServer, request, { prefer, movesLeft: 30 });
  const page = await device();
  await page.goto(seats[0].link);
  await playThroughMoves(page, { prefer, most: 4 });
  await expect(yourMoves(page).first()).toBeVisible();
  const [before, told] = [
    await ownServer.request(`api/tables/${id}`),
    await page.getByRole("log").textContent(),
  ];

  await ownServer.kill();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await ownServer.start();
  await expect(page.getByText("Reconnecting…")).toBeHidden();
  expect(await ownServer.request(`api/tables/${id}`)).toEqual(before);
  expect(await page.getByRole("log").textContent()).toBe(told);
  await playThroughMoves(page, { prefer });
  await expect(gameOver(page)).toBeVisible();
});

test("a move made on a connection that has silently died arrives, once", async ({ server, device }) => {
  const relay = await relayTo(server);
  const { id, seats } = await annAndBen(server);
  const page = await device(PHONE);
  await page.goto(relay.through(seats[0].link));
  await expect(move(page, "Roll")).toBeVisible();
  relay.dropSilently();
  await click(move(page, "Roll"));
  await expect(move(page, "Stay")).toBeVisible();
  expect((await server.request(`api/tables/${id}`)).seq).toBe(1);
  relay.close();
});

test("a page whose new connection is never answered gives it up, and makes another", async ({
  server,
  device,
}) => {
  const relay = await relayTo(server);
  const { seats } = await annAndBen(server);
  const page = await device(PHONE);
  await page.goto(relay.through(seats[0].link));
  await expect(move(page, "Roll")).toBeVisible();
  relay.dropSilently();
  relay.toIgnore = 1;
  await click(move(page, "Roll"));
  await expect(page.getByText("Sending your move…")).toBeVisible();
  await expect(move(page, "Stay")).toBeVisible({ timeout: 120_000 });
  relay.close();
});

test("undo pressed twice before the server answers takes back one move", async ({ ownServer, device }) => {
  await ownServer.start();
  const { id, seats } = await annAndBen(ownServer);
  const page = await device();
  await page.goto(seats[0].link);
  for (const name of ["Roll", "Stay", "Woodsprites"]) await click(move(page, name));
  await expect(page.getByText("Ben (away) to play")).toBeVisible();
  ownServer.process.kill("SIGSTOP");
  await press(page, "Undo");
  await press(page, "Undo");
  ownServer.process.kill("SIGCONT");
  await expect(page.getByRole("log")).toContainText("Ann took back a move");
  await click(move(page, "Woodsprites"));
  await expect(page.getByText("Ben (away) to play")).toBeVisible();
  expect((await ownServer.request(`api/tables/${id}`)).seq).toBe(5);
});

test("undo works after a plain move, and after a roll is refused with the reason", async ({
  server,
  device,
}) => {
  const { id, seats } = await annAndBen(server);
  const page = await device();
  await page.goto(seats[0].link);
  await click(move(page, "Roll"));
  await click(move(page, "Move to"));
  await press(page, "Undo");
  await expect(move(page, "Stay at Hometree")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Ann took back a move.");
  await expect(button(page, "Undo")).toHaveCount(0);
  const undo = server.request(`api/tables/${id}/commands`, { type: "undo" }, seats[0].token);
  await expect(undo).rejects.toThrow("cannot go back past a roll, draw, shot");
});

test("a drawn card is named in no other seat's page, nor on the shared screen", async ({
  server,
  device,
}) => {
  const { seats, links } = await annAndBen(server);
  const [ann, ben, tv] = [await device(), await device(), await device()];
  await Promise.all([ann.goto(seats[0].link), ben.goto(seats[1].link), tv.goto(links.screen)]);
  for (const name of ["Roll", "Move to", "Draw a card"]) await click(move(ann, name));
  await expect(ann.getByRole("log")).toContainText(/Ann draws (?!a card)/);
  const [, card] = /Ann draws ([^.]+)\./.exec(await ann.getByRole("log").textContent());
  for (const other of [ben, tv]) {
    await expect(other.getByRole("log")).toContainText("Ann draws a card.");
    await expect(other.getByRole("log")).not.toContainText(card);
  }
  expect(await tv.content()).not.toContain(card);
});

/** An edition whose tape has a line every two seconds, so that no test waits long for the next. */
async function talkativeEdition(server) {
  const time = (second) => new Date(second * 1000).toISOString().slice(11, -1);
  const chatter = Array.from({ length: 150 }, (_, line) => `This is line ${line}.`);
  const texts = ["[start] Off you go.", ...chatter, "[escape]", "[pupil]", "[alarm]", "[destruction]"];
  const cues = texts.map((text, nth) => `${time(2 * nth)} --> ${time(2 * nth + 1)}\n${text}`);
  const body = new FormData();
  body.append("file", new Blob([["WEBVTT", ...cues].join("\n\n")]), "tape.vtt");
  const response = await fetch(`${server.url}api/editions?base=death-star`, { method: "POST", body });
  const answer = await response.json();
  expect(answer).toHaveProperty("id");
  return answer.id;
}

/** A race that two people are at, with what each page hears and says. */
async function race(server, device, firstLink = (link) => link) {
  const table = await server.createTable({
    game: "death-star",
    edition: await talkativeEdition(server),
    tempo: "brisk",
    seats: ANN_AND_BEN,
    options: { turnSeconds: 5 },
  });
  const pages = [await device(PHONE), await device(PHONE)];
  const frames = pages.map(framesOf);
  await pages[0].addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      window.spoken.push(utterance.text);
      setTimeout(() => utterance.dispatchEvent(new Event("end")));
    };
  });
  await pages[0].goto(firstLink(table.seats[0].link));
  await pages[1].goto(table.seats[1].link);
  await clickOnNothing(pages[0]);
  await playThroughMoves(pages[0], { prefer: [/^Start|^Skip/], most: 1 });
  await expect.poll(() => pages[0].evaluate(() => window.spoken.join())).toContain("This is line");
  return { table, pages, frames };
}

const aired = (frames) =>
  frames.flatMap(({ events }) => events.filter(({ type }) => type === "aired" || type === "interrupted"));
const timerOf = (page) => page.getByRole("timer", { name: "Time left for this move" });

/**
 * How many seconds lie between the moments at which two pages' turn timers will run out. Unlike the two readings,
 * those moments do not depend on how long the test takes to get from one page to the other.
 */
async function timerGap(pages) {
  const runsOutAt = (timer) => Date.now() / 1000 + parseInt(timer.textContent);
  const [one, other] = await Promise.all(pages.map((page) => timerOf(page).evaluate(runsOutAt)));
  return Math.abs(one - other);
}

test("a phone that slept and lost its connection wakes in its seat, on the clock, with no backlog of speech", async ({
  server,
  device,
}) => {
  const relay = await relayTo(server);
  const { pages, frames } = await race(server, device, relay.through);
  const phone = await pages[0].context().newCDPSession(pages[0]);
  await phone.send("Debugger.enable");
  await phone.send("Debugger.pause");
  relay.dropSilently();
  const { seq: sleptAt } = frames[1].at(-1);
  const missed = () => aired(frames[1]).filter(({ seq }) => seq > sleptAt);
  await expect.poll(() => missed().length, { timeout: 120_000 }).toBeGreaterThan(0);
  const missedLines = missed().map(({ text }) => text);
  await phone.send("Debugger.resume");

  await expect(pages[0].getByRole("log")).toContainText(missedLines.at(-1));
  expect(frames[0].at(-1).seat).toBe(0);
  await expect.poll(() => timerGap(pages)).toBeLessThanOrEqual(1);
  const spoken = await pages[0].evaluate(() => window.spoken);
  expect(spoken.filter((line) => missedLines.includes(line))).toEqual([]);
  relay.close();
});

test("a hidden tab does not stop the clock: screens agree within a second, and each cue fires once", async ({
  server,
  device,
}) => {
  const { pages, frames } = await race(server, device);
  await pages[0].evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const { seq: hiddenAt } = frames[1].at(-1);
  await expect
    .poll(() => aired(frames[1]).some(({ seq }) => seq > hiddenAt), { timeout: 120_000 })
    .toBe(true);
  const { text } = aired(frames[1]).at(-1);
  await expect(pages[0].getByRole("log").getByText(text)).toHaveCount(1);
  await expect(pages[1].getByRole("log").getByText(text)).toHaveCount(1);
  await expect.poll(() => timerGap(pages)).toBeLessThanOrEqual(1);
});
