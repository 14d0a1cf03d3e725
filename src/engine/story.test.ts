import { expect, test } from "vitest";
import { awardsOf, turningPoint } from "./story.ts";

const facts = (start, ...scorings) => ({
  start,
  scorings: scorings.map(([seat, amount], index) => ({
    seats: [seat],
    amount,
    sentence: `scoring ${index}`,
  })),
  rivals: [1, 2],
  otherwise: "otherwise",
});

test.each([
  [
    "the last time that the winner went ahead",
    facts([0, 0, 0], [0, 1], [1, 1], [0, 2], [0, 1], [2, 3]),
    "scoring 2",
  ],
  ["a rival's loss that left the winner ahead", facts([0, 0, 0], [1, 1], [0, 1], [1, -1]), "scoring 2"],
  ["something else, if the winner ended level", facts([0, 0, 0], [0, 1], [2, 1]), "otherwise"],
  ["something else, if the winner led from the start", facts([2, 0, 0], [0, 1]), "otherwise"],
])("the turning point is %s", (_what, given, sentence) => {
  expect(turningPoint(given, [0])).toBe(sentence);
});

test("a player gets up to two awards that nobody matched, or else their best, and none for what they never did", () => {
  const tallies = Object.entries({ a: [3, 1, 0], b: [2, 0, 0], c: [5, 4, 0], d: [1, 1, 0] }).map(
    ([title, counts]) => ({
      title,
      counts,
      sentence: (count) => `did ${count}`,
    }),
  );
  expect([0, 1, 2].map((seat) => awardsOf({ tallies }, seat))).toEqual([
    [
      { title: "a", sentence: "did 3" },
      { title: "b", sentence: "did 2" },
    ],
    [{ title: "d", sentence: "did 1" }],
    [],
  ]);
});
