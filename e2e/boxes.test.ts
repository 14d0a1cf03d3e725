import { readFileSync } from "node:fs";
import AdmZip from "adm-zip";
import { parse } from "yaml";
import { violationsOn } from "./accessibility.testkit.ts";
import { click, expect, gameOver, PHONE, tap, yourMoves } from "./gamenight.testkit.ts";
import { button, openLobby, press, sitDown, withoutWebGl } from "./lobby.testkit.ts";
import { download, goOffline, test } from "./site.testkit.ts";
import { countingVideo } from "./video.testkit.ts";

const choose = (page, label, files) => page.getByLabel(label, { exact: true }).setInputFiles(files);
const select = (within, label, option) =>
  within.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });

function step(page, name, by) {
  const buttons = page.getByRole("group", { name }).getByRole("button");
  return buttons.nth(by < 0 ? 0 : 1).click({ clickCount: Math.abs(by) });
}

async function exported(page) {
  return new AdmZip(readFileSync(await download(button(page, "Export this box"))));
}

const PLACE = "Taken at 12 Oak Lane";

/** A noisy JPEG of some megabytes, with a comment where a camera would say where it was. */
async function cameraPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 2000 });
    const noise = new ImageData(1500, 2000);
    for (let index = 0, seed = 1; index < noise.data.length; index++)
      noise.data[index] = index % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256;
    canvas.getContext("2d").putImageData(noise, 0, 0);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const comment = [Buffer.from([0xff, 0xfe, 0, PLACE.length + 2]), Buffer.from(PLACE)];
  const buffer = Buffer.concat([jpeg.subarray(0, 2), ...comment, jpeg.subarray(2)]);
  return { name: "IMG_0001.jpg", mimeType: "image/jpeg", buffer };
}

const ODD_CARD = "Hum a song, then help yourself.";

test("a deck is typed in on a phone, chosen in the lobby, and its odd card is carried out in view of all", async ({
  server,
  device,
}) => {
  const [page, friend] = [await device(PHONE), await device()];
  await page.goto(`${server.url}avatar/edition`);
  await press(page, "Start with empty decks");
  await press(page, /^Avatar cards/);
  await press(page, "Add a card");
  await page.getByRole("textbox", { name: "What the card asks for" }).fill("Defeat three RDA tokens.");
  await expect(page.getByRole("dialog")).toContainText(/Plays as: Defeat 3 RDA/);
  await press(page, "Save");
  await press(page, "Back to the box");

  await press(page, /^Territory cards/);
  await press(page, "Add a card");
  await page.getByRole("textbox", { name: "What the card says" }).fill(ODD_CARD);
  await press(page, "The players carry it out");
  await step(page, "Cost in Woodsprites", -1);
  await step(page, "Copies", 11);
  await page.reload();
  await press(page, "Add a card");
  await choose(page, "Add a photo", { name: "a.png", mimeType: "image/png", buffer: Buffer.from("<svg/>") });
  await expect(page.getByRole("dialog")).toContainText(/a\.png: .*JPEG/);
  await choose(page, "Add a photo", await cameraPhoto(page));
  await press(page, "Use this photo");
  await expect(page.getByRole("group", { name: "As it will look" }).locator("img")).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Save");
  await press(page, /^Hum a song/);
  await press(page, "Remove");
  await expect(page.getByRole("main")).toContainText("0 of the box's 40");
  await press(page, "Undo");
  await expect(page.getByRole("main")).toContainText("12 of the box's 40");
  await press(page, "Back to the box");

  const zip = await exported(page);
  const photo = zip.getEntries().find(({ entryName }) => entryName.startsWith("pictures/"));
  expect(parse(zip.readAsText("edition.yaml")).format).toBe(2);
  expect(photo.getData().length).toBeLessThanOrEqual(200_000);
  expect(photo.getData().includes(PLACE)).toBe(false);

  await friend.goto(await openLobby(page, server.url, "Avatar"));
  await sitDown(friend, "Ben");
  await select(page, "My boxes", "Change to My box");
  await expect(friend.getByText("Edition: My box")).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, /^Start/);

  let player, other;
  await expect(async () => {
    [player, other] = (await yourMoves(page).count()) > 0 ? [page, friend] : [friend, page];
    const moves = yourMoves(player);
    const move = [/^Play Hum/, /^Draw/, /./].map((hasText) => moves.filter({ hasText }).first());
    const counts = await Promise.all(move.map((each) => each.count()));
    if ((await button(player, "Choose a step").count()) === 0)
      await move[counts.indexOf(1)].dispatchEvent("click");
    await expect(button(player, "Choose a step")).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(other.getByText(/carries out this card/)).toBeVisible();
  await expect(other.getByRole("main")).toContainText(ODD_CARD);
  expect(await violationsOn(page)).toEqual([]);
  await press(player, "Choose a step");
  await player.getByRole("combobox", { name: "Step" }).selectOption("gain N woodsprite(s)");
  await select(player, "How many", "2");
  await press(player, "Do this");
  await expect(other.getByRole("log")).toContainText(/2 Woodsprites/);
  await expect(player.locator("img[src*='/pictures/']").first()).toBeAttached();
});

test("boards and dice are edited by touch, and a box with nothing new in it is still format 1", async ({
  server,
  device,
}) => {
  const page = await device(PHONE);
  await withoutWebGl(page);
  await page.goto(`${server.url}death-star/edition`);
  await press(page, /^Board and dice/);
  const outer = page.getByRole("region", { name: "The Outer Level, clockwise" });
  await select(outer, "Touch the board to put", "A Force space");
  await tap(button(outer, /^2, /));
  await outer.getByRole("combobox").selectOption({ label: "The door of Docking Bay" });
  await tap(button(outer, /^7, /));
  await select(page, "Face 1", "6");
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Back to the box");
  const { format, outer: spaces, rooms, die } = parse((await exported(page)).readAsText("edition.yaml"));
  const { door } = rooms.find(({ kind }) => kind === "docking");
  expect([format, spaces[1], door, Number(die[0])]).toEqual([1, "force", 7, 6]);

  await page.goto(`${server.url}naboo/edition`);
  await press(page, /^Board and dice/);
  await select(page, "Touch the board to put", "Jar Jar");
  await tap(button(page, /^e4$/));
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Back to the box");
  expect((await exported(page)).readAsText("figures.csv")).toMatch(/Jar Jar,gungan,e4/);
});

test("on the site with the network off, a box is changed and tried by bots", async ({ site, device }) => {
  const page = await device(PHONE);
  await goOffline(page, site);
  await page.goto(`${site.url}avatar/edition`);
  await press(page, /^Territory cards/);
  await press(page, "Add a card");
  await press(page, "Choose from a menu");
  await page.getByRole("combobox", { name: "Step" }).selectOption("reinforce N");
  await press(page, "Add the step");
  await step(page, "Cost in Woodsprites", 8);
  await page.getByLabel("Name, if it has one").fill("Fool's Errand");
  await press(page, "Save");
  await press(page, "Back to the box");
  await press(page, "Try it");
  const trial = page.getByRole("dialog");
  await expect(trial).toContainText("300 of 300 games", { timeout: 200_000 });
  await expect(trial).toContainText("Yes, every one.");
  await expect(trial).toContainText("Fool's Errand");
  expect(await violationsOn(page)).toEqual([]);
});

test("a tape is marked by tapping, and its video plays out before Game over", async ({ server, device }) => {
  const video = await countingVideo(await device(), server, 200);
  const page = await device(PHONE);
  const tapeTime = () => page.locator("video").evaluate(({ currentTime }) => currentTime);
  await page.goto(`${server.url}death-star/edition`);
  await press(page, "Mark the video");
  await choose(page, "Choose the video", { ...video, name: "notes.webm", buffer: Buffer.from("no video") });
  await expect(page.getByRole("main")).toContainText("This browser cannot play notes.webm.");
  await choose(page, "Choose the video", video);
  const marks = page.getByRole("group", { name: "Mark this moment as" });
  const order = ["Start", "Escape", "Pupil is called", "Inner Level opens", "Planet destroyed", "Sun"];
  for (const [index, label] of order.entries()) {
    await page.locator("video").evaluate((each, time) => (each.currentTime = time), index * 2);
    await tap(button(marks, label));
  }
  await press(page, "Remove");
  await click(button(page, /Planet destroyed/).last());
  await press(page, "Later");
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Back to the box");
  expect((await exported(page)).readAsText("tape.vtt")).toMatch(/00:08\.500 --> .*\n\[destruction\]\n*$/);

  await press(page, "Play against bots");
  await page.waitForURL(/table/);
  await page.reload();
  await choose(page, "Choose the video", video);
  await expect(button(page, "Skip to the result")).toBeVisible();
  await expect.poll(tapeTime).toBeGreaterThan(10);
  await expect(gameOver(page)).toBeHidden();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Skip to the result");
  await expect(gameOver(page)).toBeVisible();

  await page.goto(`${server.url}death-star/tape`);
  await choose(page, "Play your own video", video);
  await expect.poll(tapeTime).toBeGreaterThan(0);
  expect(await violationsOn(page)).toEqual([]);
});
