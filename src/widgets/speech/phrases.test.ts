import { expect, test } from "vitest";
import { pronounceable } from "./flite.ts";
import { phrasesOf } from "./phrases.ts";

test.each([
  ["The doors are sealed. All of them.", ["The doors are sealed.", "All of them."]],
  ["Sam. You are late again!\nGo.", ["Sam. You are late again!", "Go."]],
  ["You have exactly 2.5 seconds", ["You have exactly 2.5 seconds"]],
  [" ", []],
])("%j is made in the phrases %j", (line, phrases) => {
  expect(phrasesOf(line)).toEqual(phrases);
});

test.each(["word ".repeat(200), "x".repeat(1000)])("a long line is cut into short phrases, whole", (line) => {
  const phrases = phrasesOf(line);
  expect(Math.max(...phrases.map(({ length }) => length))).toBeLessThanOrEqual(122);
  expect(phrases.join("").replaceAll(" ", "")).toBe(line.replaceAll(" ", ""));
});

test.each([
  ["Zoë, José and Łukasz", "Zoe, Jose and Lukasz"],
  ["Дима", "Dima"],
  ["李明", "LiMing"],
  ["Sam 👍🏽 <b>", "Sam b"],
  ["It’s\u0000 mine", "It's mine"],
])("%s is read as %s", (text, read) => {
  expect(pronounceable(text)).toBe(read);
});
