import { expectAccessible } from "./accessibility.testkit.ts";
import { click, expect, gameOver, LAPTOP, PHONE } from "./gamenight.testkit.ts";
import { button, gameCard, openLobby, press, resign, sitDown } from "./lobby.testkit.ts";
import { goOffline, test } from "./site.testkit.ts";

const link = (page, name) => page.getByRole("link", { name });
const standing = (page, name) =>
  page.getByRole("region", { name: "Standings" }).getByRole("row", { name }).getByRole("cell");

async function renameSelf(page, name) {
  await page.getByLabel("Name in seat 1").fill(name);
  await page.keyboard.press("Enter");
}

test("a night becomes a club, and next time a known phone is in its place", async ({ server, device }) => {
  const [ann, ben] = [await device(LAPTOP), await device(PHONE)];
  await ben.goto(await openLobby(ann, server.url, "Avatar"));
  await renameSelf(ann, "Ann");
  await sitDown(ben, "Ben");
  await press(ann, /^Start/);
  await resign(ann);
  await press(ann, "Keep us as a club");
  await ann.getByLabel("Club name").fill("The Kitchen Table");
  await expect(ben.getByText(/^This night counts for/)).toBeInViewport({ ratio: 1 });
  await click(link(ann, "Open the club"));
  await expect(ann.getByRole("heading", { level: 1 })).toHaveText("The Kitchen Table");
  await expect(standing(ann, "Ben")).toHaveText(["1", "1", "1"]);
  await expectAccessible(ann, "A club's page");

  await expect(link(ben, "Open the club")).toBeVisible();
  await ben.goto(server.url);
  await click(link(ben, /The Kitchen Table/));
  await expect(ben.getByRole("heading", { name: "Welcome, Ben" })).toBeVisible();
  await press(ann, "Start a night");
  await press(ann, "Open the table");
  await expect(ann.getByLabel(/^Name in seat/)).toHaveValue("Ann");
  await expect(ben.getByLabel(/^Name in seat/)).toHaveValue("Ben");
  await expect(ann.getByText("Ben has joined.")).toBeAttached();

  await click(link(ann, "Open the club"));
  await press(ann, "Manage the club");
  await press(ann, "Edit Ben");
  await press(ann, "Give to a new phone");
  await press(ann, "Yes");
  const newPhone = await device(PHONE);
  await newPhone.goto(await ann.getByLabel("Member's link").inputValue());
  await expect(newPhone.getByLabel(/^Name in seat/)).toHaveValue("Ben");
  await expect(ben.getByText(/^Your seat has moved to another phone/)).toBeVisible();
});

test("a host is warned before a merge, and can forget every phone", async ({ server, device }) => {
  const club = await server.request("api/clubs", { name: "Friday" });
  const newGame = () =>
    server.createTable({ game: "avatar", club: club.token, seats: [{ name: "Ann" }, { name: "Ben" }] });
  const [ann, ben] = [await device(PHONE), await device(PHONE)];
  await ben.goto((await newGame()).seats[1].link);
  await resign(ben);
  await click(link(ben, "Open the club"));
  await expect(ben.getByRole("heading", { name: "Welcome, Ben" })).toBeVisible();
  const clubPage = ben.url();
  await ben.goto(server.url);

  await ann.goto(club.link);
  await press(ann, "Start a night");
  await press(ann, "Open the table");
  await expect(ann.getByText("A seat is kept for Ben.", { exact: true })).toBeVisible();
  await click(link(ann, "Open the club"));
  await press(ann, "Manage the club");
  await press(ann, "Edit Ben");
  await ann.getByLabel("Merge into").selectOption({ label: "Ann" });
  await expect(ann.getByRole("alert")).toContainText("Ben and Ann have played 1 game together");
  await ann.keyboard.press("Escape");

  await press(ann, "Replace the link");
  await ann.getByLabel("Also forget every phone").check();
  await expectAccessible(ann, "Replacing a club's link");
  await press(ann, "Yes");
  await expect(ann.getByLabel("Host's link")).not.toHaveValue(club.link);
  await ben.goto(clubPage);
  await expect(ben.getByRole("alert")).toContainText("The club no longer knows this phone");

  club.token = new URL(await ann.getByLabel("Host's link").inputValue()).hash.slice(1);
  const enrolled = ben.waitForResponse(
    (response) => response.request().postData()?.includes("enrol") ?? false,
  );
  await ben.goto((await newGame()).seats[1].link);
  await enrolled;
  await resign(ben);
  await click(link(ben, "Open the club"));
  await expect(ben.getByRole("heading", { name: "Welcome, Ben" })).toBeVisible();
});

test("offline, people at one device keep a club, and are seated again", async ({ site, device }) => {
  const page = await device(LAPTOP);
  await goOffline(page, site);
  await press(gameCard(page, "Avatar"), "Play with friends");
  await renameSelf(page, "Ann");
  await press(page, /^Add someone/);
  await page.getByLabel("Their name").fill("Ben");
  await press(page, "Sit down");
  await expect(page.getByLabel("Name in seat 2")).toHaveValue("Ben");
  await press(page, /^Start/);
  await press(page, "Table menu");
  await press(page, /^Resign/);
  await press(page, "Yes");
  await expect(gameOver(page)).toBeVisible();
  await press(page, "Keep us as a club");
  await expect(page.getByLabel("Club name")).toBeVisible();

  await page.goto(site.url);
  await click(link(page, /You are its host/));
  await expect(standing(page, "Ben")).toHaveText(["1", "1", "1"]);
  await press(page, /^Replay game 1/);
  await press(page, "Back to the club");
  await press(page, "Start a night");
  await press(page, "Open the table");
  await expect(page.getByLabel("Name in seat 2")).toHaveValue("Ben");
  await expect(button(page, /^Start/)).toBeVisible();
});
