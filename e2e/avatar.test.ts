import { readFileSync } from "node:fs";
import { expectAccessible } from "./accessibility.testkit.ts";
import {
  click,
  expect,
  gameOver,
  LAPTOP,
  PHONE,
  playThroughMoves,
  pressEnter,
  tap,
  test,
  TV,
  yourMoves,
} from "./gamenight.testkit.ts";
import { createTableNearItsEnd } from "./positions.testkit.ts";
import { expectRoom, resize, SIZES } from "./sizes.testkit.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const space = (page, name) => region(page, "Board").getByRole("button", { name: new RegExp(`^${name}`) });
const turnButton = (page, name) => region(page, "Turn").getByRole("button", { name });
const cards = (page) => region(page, "Hand").getByRole("button", { name: /Woodsprite/ });
const chosenCard = (page) => page.getByRole("group", { name: "Chosen card" });
const SMALL_PHONE = { ...PHONE, viewport: SIZES[1] };
const CARD_NAMES = new RegExp(
  readFileSync("editions/avatar/territory-cards.csv", "utf8")
    .match(/(?<=\n)[^,\n]+/g)
    .join("|"),
);

const AGAINST_A_BOT = { game: "avatar", seats: [{ name: "Ada" }, { bot: "medium" }] };

async function seated(server, page, table = AGAINST_A_BOT) {
  const created = await server.createTable(table);
  await page.goto(created.seats[0].link);
  await expect(turnButton(page, "Roll invasion")).toBeVisible();
  return created;
}

/** Makes a move through "Your moves", and waits for the table to take it. */
async function move(page, name) {
  const button = await yourMoves(page).filter({ hasText: name }).first().elementHandle();
  await button.evaluate((element) => element.click());
  await button.waitForElementState("hidden");
}

test("a head start shows in play and in the sum", async ({ server, device }) => {
  const page = await device(PHONE);
  const seats = [{ name: "Ada" }, { bot: "medium" }, { bot: "random" }, { bot: "medium" }];
  const request = { game: "avatar", seats, options: { headStart: [2, 0, 0, 0] } };
  const prefer = [/^Battle/, /RDA\)/];
  const table = await createTableNearItsEnd(server, request, { prefer, movesLeft: 24 });
  await page.goto(table.seats[0].link);
  await expect(page.getByRole("button", { name: /\+2 start/ })).toHaveAccessibleName(/^Ada/);
  await playThroughMoves(page, { prefer });
  await expect(gameOver(page)).toBeVisible();
  expect((await server.request(`api/tables/${table.id}`)).status).toBe("over");
  const row = page.getByRole("dialog").getByRole("row", { name: /Ada/ });
  const [headStart, rda, avatarCards, points] = (await row.getByRole("cell").allTextContents()).map(Number);
  expect([headStart, headStart + rda + avatarCards]).toEqual([2, points]);
});

test("a move that cannot be made says why, and a space explains itself", async ({ server, device }) => {
  const page = await device(PHONE);
  await seated(server, page);
  await tap(space(page, "Hometree"));
  await expect(page.getByText("The RDA never land here.")).toBeVisible();
  await tap(turnButton(page, "Roll invasion"));
  await turnButton(page, /^Stay/).waitFor();
  await tap(space(page, "Reed Maze"));
  await move(page, "Draw a card");
  await move(page, "Roll");
  await turnButton(page, /^Stay/).waitFor();
  await tap(space(page, "Sky Falls"));
  await expect(page.getByText("Sky Falls is in another territory.")).toBeVisible();
  await expect(space(page, "Reed Maze")).toHaveAccessibleName(/Ada/);
});

for (const [name, kind] of [
  ["a phone", SMALL_PHONE],
  ["a laptop", LAPTOP],
]) {
  test(`on ${name} with two seats, no card is in the page until its owner asks`, async ({
    server,
    device,
  }) => {
    const page = await device(kind);
    const { seats } = await server.createTable({ game: "avatar", seats: [{ name: "Ada" }, {}] });
    await page.goto(seats[0].link);
    await click(page.getByRole("button", { name: "Add someone here" }));
    await page.getByLabel("Their name").fill("Ben");
    await click(page.getByRole("button", { name: "Sit down" }));
    const faceDown = region(page, "Hand").getByRole("button", { name: /3 cards$/ });
    async function expectNoSecret() {
      await faceDown.hover();
      expect(await page.content()).not.toMatch(CARD_NAMES);
      await expect(region(page, "Hand").locator("[data-next]")).toHaveCount(0);
    }
    await turnButton(page, "Roll invasion").waitFor();
    await expectNoSecret();

    await click(faceDown);
    await expect(chosenCard(page)).toContainText(CARD_NAMES);
    await chosenCard(page).getByRole("button", { name: "Hide my cards" }).press("Escape");
    await expectNoSecret();

    await move(page, "secret moves");
    await expect(page.getByRole("region", { name: "Your moves" })).toContainText(CARD_NAMES);
    for (const step of ["Roll", "Move to", "Draw a card"]) await move(page, step);
    await turnButton(page, "Roll invasion").waitFor();
    await expectNoSecret();
  });
}

test("a phone beside a TV holds the hand and only the spaces in reach", async ({ server, device }) => {
  const [phone, tv] = [await device(PHONE), await device(TV)];
  const { links } = await seated(server, phone);
  await tv.goto(links.screen);
  await expect(region(tv, "Board").getByRole("button")).toHaveCount(13);
  await expect(region(tv, "Hand")).toHaveCount(0);
  await expect(region(phone, "Board").getByRole("button")).toHaveCount(1);
  await expect(cards(phone)).toHaveCount(3);
  await tap(turnButton(phone, "Roll invasion"));
  await turnButton(phone, /^Stay/).waitFor();
  for (const size of [SIZES[3], SIZES[1]]) {
    await resize(phone, size);
    await expectRoom(phone, "The controller");
  }
  await tap(space(phone, "Stone Arch"));
  await expect(space(tv, "Stone Arch")).toHaveAccessibleName(/Ada/);
});

/** Runs in the page: the words of the cards on show that are broken or cut short. */
function brokenWords() {
  const cards = document.querySelectorAll(
    '[aria-label="Hand"] button, [aria-label="Chosen card"] [aria-pressed]',
  );
  return [...cards].flatMap((card) => {
    const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const isCut =
          range.getBoundingClientRect().right > text.parentElement.getBoundingClientRect().right + 1;
        if (range.getClientRects().length > 1 || isCut) broken.push(word);
      }
    }
    return broken;
  });
}

test("four players and a hand of seven fit every size, with the hand shut or open", async ({
  server,
  device,
}) => {
  const page = await device(SMALL_PHONE);
  await seated(server, page, {
    game: "avatar",
    seats: [{ name: "Ada" }, ...Array(3).fill({ bot: "random" })],
  });
  for (let turn = 0; turn < 4; turn++) {
    for (const step of ["Roll", /^Move to (?!Hometree)/, "Draw a card"]) await move(page, step);
  }
  await move(page, "Roll");
  await turnButton(page, /^Stay/).waitFor();
  async function expectEverySizeToFit(where) {
    for (const size of SIZES.toReversed()) {
      await resize(page, size);
      expect(await expectRoom(page, where)).not.toEqual([]);
      expect(await page.evaluate(brokenWords)).toEqual([]);
    }
  }
  await expectEverySizeToFit("The shut hand");
  await tap(region(page, "Hand").getByRole("button", { name: "7 cards" }));
  await expectEverySizeToFit("The open hand");
  await tap(chosenCard(page).getByRole("button", { name: /^Pay/ }));
  await expect(page.getByRole("log")).toContainText("Ada plays");
  await expect(chosenCard(page)).toBeHidden();
});

test("the spaces of a crowded board are offered larger on a small phone", async ({ server, device }) => {
  const page = await device(SMALL_PHONE);
  const folder = "src/games/avatar/edition/test-edition";
  await page.goto(`${server.url}avatar/edition`);
  const chooser = page.waitForEvent("filechooser");
  await tap(page.getByRole("button", { name: "Choose files" }));
  const files = ["edition.yaml", "avatar-cards.csv", "territory-cards.csv"];
  await (await chooser).setFiles(files.map((file) => `${folder}/${file}`));
  await expect(region(page, "Preview")).toContainText("Sand Bar");
  const answer = page.waitForResponse(/api\/editions/);
  await tap(page.getByRole("button", { name: "Play with friends" }));
  const { id: edition } = await (await answer).json();
  await seated(server, page, { ...AGAINST_A_BOT, edition });
  await move(page, "Roll");
  await expect(region(page, "Board").locator("[data-next]")).toHaveCount(14);
  await expectRoom(page, "Choosing a space");
  await tap(space(page, "Sand Bar"));
  await expect(space(page, "Sand Bar")).toHaveAccessibleName(/Ada/);
});

test("the keyboard keeps its place when a button goes away", async ({ server, device }) => {
  const page = await device();
  await seated(server, page);
  await turnButton(page, "Roll invasion").press("Enter");
  await expect(turnButton(page, /^Stay/)).toBeFocused();
  await pressEnter(page);
  await expect(turnButton(page, "Draw 2 Woodsprites")).toBeFocused();
});

test("the board, a card and the rules have no serious accessibility fault", async ({ server, device }) => {
  const page = await device({ ...LAPTOP, reducedMotion: "reduce" });
  await seated(server, page);
  await click(turnButton(page, "Roll invasion"));
  await turnButton(page, /^Stay/).waitFor();
  await expectAccessible(page);
  await click(cards(page).first());
  await expectAccessible(page);
  await click(page.getByRole("button", { name: /How to play|Rules/ }));
  await expect(page.getByRole("heading", { name: /Where the rulebook is silent/ })).toBeAttached();
  await expectAccessible(page);
});
