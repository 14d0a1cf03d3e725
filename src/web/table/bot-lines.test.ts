import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { BOT_PORTRAITS } from "../../engine/portraits.ts";
import { BOT_LINES } from "../text/bot-lines.ts";
import { botLine } from "./bot-lines.ts";

const SEATS = [
  { bot: null, portrait: "fox" },
  { bot: "easy", portrait: "rivet" },
];
const moment = (seq, waitingOn, outcome = null) => ({ seq, waitingOn, outcome });

test("a bot has a line at the start of few of its turns, and never within one or at a person's", () => {
  const linesAt = (from, to) =>
    range(1200).flatMap((seq) => botLine(SEATS, moment(seq, from), moment(seq, to)) ?? []);
  const spoken = linesAt([0], [1]);
  expect(spoken.length).toBeGreaterThan(60);
  expect(spoken.length).toBeLessThan(140);
  expect(new Set(spoken.map(({ line }) => line))).toEqual(new Set(BOT_LINES.rivet.turn));
  expect([...linesAt([1], [1]), ...linesAt([1], [0])]).toEqual([]);
});

test("every bot has a last word, which knows whether it won", () => {
  for (const portrait of BOT_PORTRAITS) {
    const lastWord = (winners) =>
      botLine([SEATS[0], { bot: "easy", portrait }], moment(8, [0]), moment(9, [], { winners }));
    expect([lastWord([1]).line, lastWord([0]).line]).toEqual([
      BOT_LINES[portrait].won,
      BOT_LINES[portrait].lost,
    ]);
  }
});
