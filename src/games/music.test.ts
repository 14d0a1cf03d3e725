import { describe, expect, test } from "vitest";
import { range, sum } from "../engine/lists.ts";
import { music as avatar } from "./avatar/ui/music.ts";
import { music as deathStar } from "./death-star/ui/music.ts";
import { music as naboo } from "./naboo/ui/music.ts";

const NOTE_NAMES = "A Bb B C Db D Eb E F Gb G Ab".split(" ");
const nameOf = (pitch) => NOTE_NAMES.at(Math.round(12 * Math.log2(pitch / 440)) % 12);

function barsAt(score, tension) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return range(48).map((bar) => score(bar, tension, random));
}

describe.each([
  ["Avatar", avatar, "A B C D E F G"],
  ["Naboo", naboo, "A Bb C D E F G"],
  ["Death Star", deathStar, "A Bb C D E F"],
])("%s's music", (_, score, key) => {
  test("stays in its key", () => {
    const tones = [0, 0.5, 1].flatMap((tension) => barsAt(score, tension)).flatMap(({ tones }) => tones);
    const notes = tones.filter(({ wave, slideTo }) => wave !== "noise" && !slideTo);
    expect([...new Set(notes.map(({ pitch }) => nameOf(pitch)))].sort().join(" ")).toBe(key);
  });

  test("grows busier with the tension", () => {
    const [calm, middle, tense] = [0, 0.5, 1].map((tension) => {
      const bars = barsAt(score, tension);
      return sum(bars.map(({ tones }) => tones.length)) / sum(bars.map(({ seconds }) => seconds));
    });
    expect(middle).toBeGreaterThan(calm * 1.2);
    expect(tense).toBeGreaterThan(middle * 1.2);
  });
});
