import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { z } from "zod";
import { phrases } from "./phrases.ts";
import { describeProblem } from "./problems.ts";
import { forSpreadsheets, keyword, readSheet, wholeNumber } from "./sheet.ts";

const effect = phrases(
  {
    "draw N card(s)": { says: "Draw N card(s)", meaning: ({ number }) => number },
    "go home": { says: "Go home", meaning: () => 0 },
  },
  {},
);
const card = z.object({
  cardName: z.string(),
  copies: wholeNumber(1, 9),
  side: keyword(["light", "dark"]),
  effect,
});
const HEADER = "card name,copies,side,effect";
const read = (text) => readSheet("cards.csv", text, card);

test.each([
  ["commas", `${HEADER}\n"Run, hide",2,dark,draw 2 cards then go home\n`],
  ["semicolons", 'card name;copies;side;effect\nRun, hide;2;dark;"draw 2 cards; go home"'],
  ["tabs", "card name\tcopies\tside\teffect\nRun, hide\t2\tdark\tdraw 2 cards; go home"],
  ["a hint for Excel", "sep=;\ncard name;copies;side;effect\nRun, hide;2;dark;draw 2 cards and go home"],
  [
    "other headings, order and case",
    'EFFECT,Side,Card_Name,Copies\nDraw 2 Cards. Go home.,DARK,"Run, hide",2.0',
  ],
  ["stray spaces", " card name ; copies ;side;effect \n Run, hide ; 2 ; dark ; draw  2 cards then go home "],
  [
    "a title and empty rows",
    `My cards,,,\n\n,,,\n${HEADER}\n,,,\n"Run, hide",2,dark,draw 2 cards; go home\n\n`,
  ],
  ["a column of notes", `,${HEADER},notes\n,"Run, hide",2,dark,draw 2 cards; go home,torn corner`],
])("a sheet with %s reads like any other", (_, text) => {
  expect(read(text)).toMatchObject({
    entries: [{ cardName: "Run, hide", copies: 2, side: "dark", effect: [2, 0] }],
    problems: [],
  });
});

test("every mistake is reported at once, on the row that a spreadsheet shows", () => {
  const rows = [
    "Title",
    "",
    HEADER,
    '"Two\nlines",1,light,go home',
    "A,ten,drak,draw 3 crads",
    ",1,grey,sing",
    "B,1,dark,go home,x",
  ];
  expect(read(rows.join("\n")).problems.map(describeProblem)).toEqual([
    'cards.csv, row 5, copies: "ten" does not fit here. Write a whole number from 1 to 9.',
    'cards.csv, row 5, side: "drak" does not fit here. Did you mean "dark"?',
    'cards.csv, row 5, effect: "draw 3 crads" is not a known phrase. Did you mean "draw 3 cards"?',
    "cards.csv, row 6, card name: The cell is empty. Write some text.",
    'cards.csv, row 6, side: "grey" does not fit here. Use light or dark.',
    'cards.csv, row 6, effect: "sing" is not a known phrase. A phrase starts with one of: draw, go.',
    expect.stringContaining("row 7, effect: It has more cells than the header."),
  ]);
});

test.each([
  ["", "It has no header row. Start it with the headings: card name, copies, side, effect."],
  ["card name,copys,side,effect", 'copies: The header row lacks this column. Rename "copys" to "copies".'],
  [`${HEADER},Side`, "side: Two columns have this heading."],
  [
    `${HEADER}\nA,1,"dark,go home\nB,1,dark,go home`,
    "row 2, side: A quotation mark is opened and not closed.",
  ],
  [HEADER + "\nA,1,dark,go home".repeat(2001), "past the limit of 2000 rows"],
])("a broken sheet is refused with its cause (%#)", (text, cause) => {
  expect(read(text).problems.map(describeProblem)).toEqual([expect.stringContaining(cause)]);
});

test("no exported cell runs as a formula, and each reads back as the text that it was", () => {
  const name = fc.stringMatching(/^[=+@a-][a-z"',;() ]{0,12}[a-z]$/);
  const property = fc.property(name, (cardName) => {
    const exported = forSpreadsheets(
      Papa.unparse([HEADER.split(","), [cardName, 1, "dark", "go home"]]),
      HEADER.split(","),
    );
    expect(Papa.parse(exported, { delimiter: "," }).data[1][0]).not.toMatch(/^[=+@-]/);
    expect(read(exported).entries[0].cardName).toBe(cardName);
  });
  fc.assert(property, { seed: 1 });
});
