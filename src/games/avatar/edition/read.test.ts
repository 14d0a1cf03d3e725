import { describe, expect, test } from "vitest";
import { readEdition } from "./read.ts";
import { powerOf, territoryDeck } from "../rules/pieces.ts";
import { BUILT_IN } from "../rules/position.testkit.ts";
import { cardText } from "../text/cards.ts";

const CARDS = "territory-cards.csv";
const CHALLENGES = "avatar-cards.csv";
const pieces = readEdition(BUILT_IN);

describe("the built-in edition", () => {
  test("has the box's 40 Territory cards, 12 of them Powers, and 8 Avatar cards", () => {
    const deck = territoryDeck(pieces);
    expect(deck).toHaveLength(40);
    expect(deck.filter((card) => powerOf(pieces.cards[card]) !== null)).toHaveLength(12);
    expect(pieces.challenges).toHaveLength(8);
  });
});

test("a card's effects read as sentences", () => {
  const lastStand = pieces.cards.find(({ name }) => name === "Last Stand");
  expect(cardText(pieces, lastStand)).toMatch(
    /^If 2 or more RDA are here, defeat up to 2 RDA here, then roll 1 more invasion\.$/,
  );
});

test("a sheet saved with a byte-order mark, semicolons, capitals and Windows line ends reads the same", () => {
  const saved = `\uFEFF${BUILT_IN[CARDS].replaceAll(",", ";").replaceAll("\n", "\r\n").replaceAll("then", " THEN")}`;
  expect(readEdition({ ...BUILT_IN, [CARDS]: saved })).toEqual(pieces);
});

test.each([
  [CARDS, "Sweep,1,0,remove 3 anywhere", /row 17, effect: It pays for itself/],
  [CARDS, "Windfall,1,1,gain 4 woodsprites", /row 17, effect: It pays for itself/],
  [CARDS, "Library,1,2,draw 2 cards", /row 17, effect: It pays for itself.* at least 3,/],
  [CARDS, "Spear,1,1,power spear", /There is no Power "spear". Use bow, wing or claw/],
  [CARDS, "Both,1,1,power bow then battle", /no other effect/],
  [CARDS, "Maybe,1,1,battle then if trailing", /needs an effect after it/],
  [CARDS, "Never,1,1,if 4 rda here then battle", /at most 3/],
  [CARDS, "Dance,1,1,dance", /row 17, effect: "dance" is not a known phrase/],
  [CARDS, "war cry,1,1,battle", /"war cry" is used twice/],
  [CARDS, "Trip,1,1,go to purpel", /no territory "purpel". Did you mean "purple"/],
  [CHALLENGES, "Mighty,show 4 powers", /4 different Powers, and the deck has 3/],
  [CHALLENGES, "Red,stand in red", /row 10, requirement: There is no territory "red"/],
  [CHALLENGES, "Tall,defeat from a stack of 4", /most allowed is 3/],
  [CHALLENGES, "Far,visit 13 spaces", /most allowed is 12/],
  [CHALLENGES, "Split,stand in blue and stand on hometree", /both places/],
  [CHALLENGES, "Twice,pay 2 woodsprites and pay 2 woodsprites", /one "pay"/],
])("%s refuses %s", (file, row, message) => {
  expect(() => readEdition({ ...BUILT_IN, [file]: `${BUILT_IN[file]}${row}\n` })).toThrow(message);
});

test.each([
  [
    "  - Sky Falls",
    "  - Sky Fall",
    /line 32, invasionDie: There is no space "Sky Fall". Did you mean "Sky Falls"/,
  ],
  ["  - Lily Pools\n  - Reed Maze\n  - Root Ford\n", "", /No face is in Lantern Marsh/],
  ["[Lily Pools,", "[Hometree, Lily Pools,", /"Hometree" is used twice/],
  ["explosion, explosion, ", "", /at least one explosion/],
  ['"#c08bff"', "purple", /Write a colour in quotes/],
])("edition.yaml refuses %j changed to %j", (from, to, message) => {
  const manifest = BUILT_IN["edition.yaml"].replace(from, to);
  expect(() => readEdition({ ...BUILT_IN, "edition.yaml": manifest })).toThrow(message);
});

test("a deck too small to deal is refused", () => {
  const files = { ...BUILT_IN, [CARDS]: "name,copies,cost,effect\nOnly,11,1,battle" };
  expect(() => readEdition(files)).toThrow("The deck has 11 cards. It needs 12 to 200.");
});

test("a challenge to play cards is refused when the deck has only Powers, which stay in play", () => {
  const files = { ...BUILT_IN, [CARDS]: "name,copies,cost,effect\nBow,12,1,power bow" };
  expect(() => readEdition(files)).toThrow("the cards to play could run out");
});
