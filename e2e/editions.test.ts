import { readdirSync, readFileSync } from "node:fs";
import AdmZip from "adm-zip";
import { violationsOn } from "./accessibility.testkit.ts";
import { expect, gameOver, PHONE, playThroughMoves, test } from "./gamenight.testkit.ts";
import { button, fromMenu, gameCard, press, QUICK_GAMES, sitDown, withoutWebGl } from "./lobby.testkit.ts";
import { relayTo } from "./network.testkit.ts";
import { createTableNearItsEnd } from "./positions.testkit.ts";
import { countingVideo } from "./video.testkit.ts";

const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const choose = (page, label, files) => page.getByLabel(label, { exact: true }).setInputFiles(files);
const preview = (page) => page.getByRole("region", { name: "Preview" });

test("a downloaded sheet is edited, mended, previewed and played, and its text stays text", async ({
  server,
  device,
}) => {
  const page = await device(PHONE);
  await page.goto(server.url);
  await gameCard(page, "Avatar").getByRole("link", { name: "Your own box" }).click();
  await expect(preview(page)).toContainText("War Cry");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the built-in edition" }).click();
  const zip = readFileSync(await (await download).path());
  const cards = new AdmZip(zip).readAsText("territory-cards.csv");

  const markup = "<img src=x onerror=alert(1)>";
  const renamed = cards.replace("War Cry", markup);
  await choose(page, "Choose files", [
    file("avatar.zip", zip),
    file("territory-cards.csv", renamed.replace("second die", "secnod die")),
  ]);
  await expect(page.getByRole("region", { name: "1 problem" })).toContainText(
    /row 6.*effect.*Did you mean "second die"/,
  );
  await expect(button(page, "Play with friends")).toBeDisabled();
  expect(await violationsOn(page)).toEqual([]);

  await choose(page, "Choose files", file("territory-cards.csv", `${renamed}Extra,1,1,battle\n`));
  await expect(page.getByRole("region", { name: "1 warning" })).toContainText(
    "41 here, and 40 in the printed game",
  );
  await expect(preview(page)).toContainText(markup);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await press(page, "Play with friends");
  await expect(page.getByText("Edition: Night Forest, edited")).toBeVisible();
});

const RESHAPED = {
  avatar: { name: "Uneven Coast", onBoard: "Kelp Gate" },
  naboo: { name: "Skirmish in the swamp", onBoard: "Outrider" },
  "death-star": { name: "Small outpost", onBoard: "Galley" },
};

for (const { id: game, options, prefer } of QUICK_GAMES) {
  test(`${game}: an edition of another shape is drawn, and played to Game over`, async ({
    server,
    device,
  }) => {
    const { name, onBoard } = RESHAPED[game];
    const folder = `src/games/${game}/edition/test-edition`;
    const paths = readdirSync(folder).flatMap((each) =>
      /\.(csv|yaml)$/.test(each) ? `${folder}/${each}` : [],
    );
    const page = await device();
    await withoutWebGl(page);
    await page.goto(`${server.url}${game}/edition`);
    await choose(page, "Choose files", paths);
    await expect(preview(page)).toContainText(name);
    await expect(preview(page)).toContainText(onBoard);

    const answer = page.waitForResponse(/api\/editions/);
    await press(page, "Play with friends");
    const { id: edition } = await (await answer).json();
    const request = { game, edition, options, seats: [{ name: "Ana" }, { bot: "medium" }] };
    const opening = await server.createTable(request);
    await page.goto(opening.seats[0].link);
    await expect.poll(() => page.getByRole("main").innerHTML()).toContain(onBoard);
    await playThroughMoves(page, { prefer, most: 5 });

    const { seats } = await createTableNearItsEnd(server, request, { prefer });
    await page.goto(seats[0].link);
    await playThroughMoves(page, { prefer });
    await expect(gameOver(page)).toBeVisible();
  });
}

const END = 590;
const CUE_SHEET = `WEBVTT

03:00.000 --> 03:02.000
[start] Off you go.

03:02.000 --> 03:04.000
[alarm] The hatch is open early.

09:00.000 --> 09:02.000
[escape] A late secret.

09:10.000 --> 09:12.000
[pupil] Another late secret.

09:50.000 --> 09:55.000
[destruction] The last secret.
`;

const tape = (page) => page.getByRole("region", { name: "The tape" });

/** The video's time against the countdown beside it, read in one go. */
function videoOn(page) {
  return tape(page).evaluate((monitor, end) => {
    const { currentTime, paused } = monitor.querySelector("video");
    const [minutes, seconds] = monitor.querySelector("[role=timer]").textContent.split(":").map(Number);
    return { paused, isInStep: Math.abs(end - minutes * 60 - seconds + 0.5 - currentTime) <= 1 };
  }, END);
}

test("a table plays to a video that is never uploaded, and a cue sheet that players never receive", async ({
  server,
  device,
}) => {
  const video = await countingVideo(await device(), server, END + 10);
  const [tv, phone] = [await device(), await device(PHONE)];
  const relay = await relayTo(server);
  const [bodySizes, received] = [[], []];
  tv.on("requestfinished", async (request) =>
    bodySizes.push(Number(await request.headerValue("content-length").catch(() => 0))),
  );
  phone.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));

  await tv.goto(relay.through(`${server.url}death-star/edition`));
  await choose(tv, "Choose a cue sheet", file("attic.vtt", CUE_SHEET));
  await choose(tv, "Choose the video", video);
  await press(tv, "Make this the shared screen");
  await phone.goto(await tv.getByLabel("Invite link").inputValue());
  await sitDown(phone, "Ana");
  await expect(tv.getByRole("region", { name: "Seats" })).toContainText("Ana");
  await press(tv, /^Start/);

  await press(phone, "Skip the introduction");
  await expect(phone.getByRole("log")).toContainText("The hatch is open early.");
  await expect(phone.getByRole("log")).toContainText("INNER LEVEL OPEN");
  const playing = { paused: false, isInStep: true };
  await expect.poll(() => videoOn(tv)).toEqual(playing);

  await fromMenu(phone, "Pause");
  await expect.poll(() => videoOn(tv)).toEqual({ ...playing, paused: true });
  await press(phone, "Play on");
  await expect.poll(() => videoOn(tv)).toEqual(playing);

  await tv.reload();
  await expect(tape(tv)).toContainText("This table plays to your own tape.");
  await choose(tv, "Choose the video", file("notes.webm", "no video"));
  await expect(tape(tv)).toContainText("This browser cannot play notes.webm.");
  await choose(tv, "Choose the video", video);
  await expect.poll(() => videoOn(tv)).toEqual(playing);

  const reconnected = tv.waitForEvent("websocket");
  relay.dropSilently();
  await reconnected;
  await expect.poll(() => videoOn(tv)).toEqual(playing);

  expect(received.join()).toContain("hatch");
  expect(received.join()).not.toContain("secret.");
  expect(Math.max(...bodySizes)).toBeGreaterThan(CUE_SHEET.length);
  expect(Math.max(...bodySizes)).toBeLessThan(video.buffer.length / 10);
  relay.close();
});
