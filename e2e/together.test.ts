import {
  expect,
  gameOver,
  PHONE,
  playThroughMoves,
  test,
  TV,
  withoutPainting,
  yourMoves,
} from "./gamenight.testkit.ts";
import {
  annAndBen,
  button,
  fromMenu,
  openLobby,
  press,
  QUICK_GAMES,
  resign,
  sitDown,
  withoutWebGl,
} from "./lobby.testkit.ts";

const ANN_AND_BEN = { game: "avatar", seats: [{ name: "Ann" }, { name: "Ben" }] };

for (const { title, choices, prefer } of QUICK_GAMES) {
  test(`${title} is played to its end on a TV with two phones`, async ({ server, device }) => {
    const [tv, ...phones] = await Promise.all([TV, PHONE, PHONE].map((kind) => device(kind)));
    await Promise.all([tv, ...phones].map(withoutWebGl));
    const invite = await openLobby(tv, server.url, title);
    await press(tv, "This is the TV");
    await expect(tv.getByText("Player 1")).toHaveCount(0);
    for (const [index, phone] of phones.entries()) {
      await phone.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
      await phone.goto(invite);
      await sitDown(phone, ["Ann", "Ben"][index]);
    }
    for (const [label, choice] of Object.entries({ ...choices, "Bots and animations": "Instant" })) {
      await tv.getByLabel(label, { exact: true }).selectOption(choice);
      await expect(phones[0].getByText(choice, { exact: true })).toBeVisible();
    }
    await press(tv, "Start with 2 players");

    await press(phones[0], "Table menu");
    await expect(button(phones[0], "Show the whole game")).toBeVisible();
    await press(phones[0], "Close");
    await withoutPainting(tv, () => Promise.all(phones.map((phone) => playThroughMoves(phone, { prefer }))));
    await expect(gameOver(tv)).toBeVisible();
    await expect(tv.getByRole("region", { name: "Your moves" })).toHaveCount(0);
    expect(await phones[1].evaluate(() => window.hasBuzzed)).toBe(true);
  });
}

test("phones are let in without a restart, and join by code", async ({ ownServer, device }) => {
  await ownServer.start("--lan-address", "127.0.0.2");
  const [host, phone] = [await device(), await device(PHONE)];
  await openLobby(host, ownServer.url, "Avatar");
  await expect(host.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await press(host, "Let phones on this Wi-Fi join");
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(host.getByLabel("Invite link")).toHaveValue(/^http:\/\/127\.0\.0\.2:/);

  await phone.goto(`http://127.0.0.2:${ownServer.port}/`);
  await phone.getByLabel("Join code").fill((await host.getByText(/^[A-Z]{6}$/).textContent()).toLowerCase());
  await press(phone, "Join");
  await phone.getByLabel("Your name").fill("x".repeat(41));
  await press(phone, "Sit down");
  await expect(phone.getByRole("alert")).toContainText("at most 40 characters");
  await sitDown(phone, "مريم");
  await expect(host.getByRole("region", { name: "Seats" })).toContainText("مريمconnected");
});

test("the next game keeps the people, the TV, spectators and the score", async ({ server, device }) => {
  const { seats, links } = await server.createTable(ANN_AND_BEN);
  const pages = await Promise.all(
    [links.host, seats[0].link, links.screen, links.watch].map(async (link) => {
      const page = await device();
      await page.goto(link);
      await expect(page.getByRole("log")).toBeVisible();
      return page;
    }),
  );
  const [host, ann] = pages;
  await resign(ann);
  await press(host, "Next game");
  await press(host, "Assault on the Death Star");
  for (const page of pages) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Assault on the Death Star");
    await expect(page.getByRole("region", { name: "Scoreboard" })).toContainText("Ben 1 win");
  }
  await expect(ann.getByLabel("Name in seat 1")).toHaveValue("Ann");
});

test("an absent seat goes to a bot, is reissued, and is taken back on another device", async ({
  server,
  device,
}) => {
  const { seats, links } = await server.createTable(ANN_AND_BEN);
  const [host, oldPhone, newPhone] = [await device(), await device(PHONE), await device(PHONE)];
  await host.goto(links.host);
  await press(host, "Table menu");
  const annsRow = host.getByRole("list", { name: "Players" }).getByRole("listitem").first();
  await expect(annsRow).toContainText("away");
  await press(annsRow, "Hand to a bot");
  await oldPhone.goto(seats[0].link);
  await expect(button(oldPhone, "Take my seat back")).toBeVisible();

  await press(annsRow, "New link");
  await press(annsRow, "Yes");
  await expect(oldPhone.getByRole("alert")).toContainText("ask the host for a new link");
  await newPhone.goto(await host.getByRole("textbox", { name: "Seat link for Ann" }).inputValue());
  await press(newPhone, "Take my seat back");
  await expect(newPhone.getByRole("log")).toContainText(/new link for Ann.*Ann is back/);
});

test("a pause and a stop for the night reach every screen", async ({ server, device }) => {
  const { seats } = await annAndBen(server);
  const [ann, ben] = [await device(), await device(PHONE)];
  await Promise.all([ann.goto(seats[0].link), ben.goto(seats[1].link)]);
  await fromMenu(ann, "Pause");
  await press(ben, "Play on");
  await expect(yourMoves(ann).first()).toBeVisible();
  await fromMenu(ben, "Stop for tonight");
  await expect(yourMoves(ann)).toHaveCount(0);
  await press(ann, "Ready to go on");
  await expect(ben.getByText("Waiting for Ben.")).toBeVisible();
  await press(ben, "Ready to go on");
  await expect(yourMoves(ann).first()).toBeVisible();
});

test("over plain HTTP at a sub-path: create, invite, finish, and Copy never confirms falsely", async ({
  ownServer,
  device,
}) => {
  await (await ownServer.start()).kill();
  const url = `http://games.test:${ownServer.port}/night/`;
  await ownServer.start("--public-url", url);
  const [host, guest] = [await device(), await device(PHONE)];
  const invite = await openLobby(host, url, "Avatar");
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  expect(invite.startsWith(url)).toBe(true);
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await host.evaluate(() => (document.execCommand = () => false));
  await press(host, "Copy");
  await expect(host.getByRole("alert")).toContainText("would not copy");
  await expect(button(host, "Copied")).toHaveCount(0);
  await host.evaluate(() => delete document.execCommand);
  await press(host, "Copy");
  await expect(button(host, "Copied")).toBeVisible();

  await guest.goto(invite);
  await sitDown(guest, "Ben");
  await guest.reload();
  await host.getByLabel("Bots and animations").selectOption("Instant");
  await expect(guest.getByText("Instant")).toBeVisible();
  await press(host, "Start with 2 players");
  await guest.getByRole("log").waitFor();
  await guest.goto(url.slice(0, -1));
  await expect(guest.getByRole("region", { name: "Your games" })).toContainText("Ben");
  await guest.goto(invite);
  await Promise.all(
    [host, guest].map((page) =>
      playThroughMoves(page, { prefer: [/^Roll/, /^Stay/, /Woodsprites$/], most: 3 }),
    ),
  );
  await resign(host);
  await expect(gameOver(guest)).toBeVisible();
});
