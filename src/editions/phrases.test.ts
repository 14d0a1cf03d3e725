import { expect, test } from "vitest";
import { phrases } from "./phrases.ts";
import { suggestInstead } from "./suggestions.ts";

const effect = phrases(
  {
    "miss N turn(s)": { says: "Miss N turn(s)", meaning: ({ number }) => number },
    "take a card": { says: "Take a card", meaning: () => "take" },
    "go to NAME": { says: "Go to NAME", names: "room", meaning: ({ name }) => name },
  },
  {},
);

test.each([
  ["miss 999 turns", "Write a whole number from 1 to 99 in place of 999."],
  ["miss 0 turns", "Write a whole number from 1 to 99 in place of 0."],
  ["miss -2 turns", "Write a whole number from 1 to 99 in place of -2."],
  ["miss 1.5 turns", "Write a whole number from 1 to 99 in place of 1.5."],
  ["miss 1,000 turns", "Write a whole number from 1 to 99 in place of 1,000."],
  ["take 3 cards", "The phrases that start so are: take a card."],
  ["mis 12 turns", 'Did you mean "miss 12 turns"?'],
  ["miss 2turns", 'Did you mean "miss 2 turns"?'],
  ["miss 1 trun", 'Did you mean "miss 1 turn"?'],
])('the suggestion for "%s" changes no number', (cell, suggestion) => {
  expect(effect.safeParse(cell).error.issues.map(({ params }) => params.suggestion)).toEqual([suggestion]);
});

test("a comma or a point after a number still ends its phrase", () => {
  expect(effect.parse("go to bay-2,miss 2 turns.go to 3. take a card")).toEqual(["bay-2", 2, "3", "take"]);
});

test("a name with another number is not taken for a typo", () => {
  const spaces = ["purple-1", "purple-2"];
  expect(suggestInstead("purple-7", spaces)).toBe("Use purple-1 or purple-2.");
  expect(suggestInstead("purpel-2", spaces)).toBe('Did you mean "purple-2"?');
  expect(suggestInstead("b1ue", ["blue"])).toBe('Did you mean "blue"?');
});
