import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { readEdition } from "../edition/read.ts";
import { BUILT_IN } from "../rules/position.testkit.ts";
import { PRINTED_RULES } from "../rules/state.ts";
import { HowToPlay } from "./HowToPlay.tsx";

function page(houseRules) {
  const context = {
    pieces: readEdition(BUILT_IN),
    options: { ...PRINTED_RULES, ...houseRules },
    players: [],
  };
  return renderToStaticMarkup(createElement(HowToPlay, context));
}

test.each([
  ["8 points", false],
  ["whoever has the most points wins", false],
  ["share the win", false],
  ["24 points", true],
  ["you all lose", true],
])('"%s" is said only when playing together is %s', (words, together) => {
  expect(page({ together })).toContain(words);
  expect(page({ together: !together })).not.toContain(words);
});

test("a head start is mentioned only at a table that has one", () => {
  expect(page({ headStart: [0, 2] })).toContain("head start");
  expect(page({ headStart: [0, 0] })).not.toContain("head start");
});
