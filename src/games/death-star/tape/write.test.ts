import fc from "fast-check";
import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { planFor } from "../rules/pace.ts";
import { edition } from "../rules/position.testkit.ts";
import { CUE_KINDS } from "./cue.ts";
import { boxPlan } from "./schedule.ts";
import { writeTape } from "./write.ts";

const { pieces, lines } = edition;
const write = (plan, seed) => writeTape(pieces, lines, plan, quickChance(seed));
const plans = fc
  .tuple(
    fc.constantFrom("race", "classic", "relaxed"),
    fc.array(fc.constantFrom(3000, 5000, 10_000, 15_000), { minLength: 2, maxLength: 6 }),
  )
  .map(([pace, turns]) => planFor(pace, turns));

function everyTape(title, check) {
  test(title, () => {
    const property = fc.property(plans, fc.integer(), (plan, seed) => {
      const tape = write(plan, seed);
      const times = (kind) => tape.filter((cue) => cue.kind === kind).map(({ at }) => at / plan.length);
      check({ tape, plan, times });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
}

test("a seed gives the same tape, and another seed a new one", () => {
  const plan = planFor("classic", [3000, 3000]);
  expect(write(plan, 1)).toEqual(write(plan, 1));
  expect(write(plan, 1)).not.toEqual(write(plan, 2));
});

everyTape("every kind of cue occurs, with its blanks filled, and no two come together", ({ tape }) => {
  expect(new Set(tape.map(({ kind }) => kind))).toEqual(new Set(CUE_KINDS));
  expect(JSON.stringify(tape)).not.toMatch(/\{room|\{planet|some-/);
  expect(Math.min(...tape.slice(1).map(({ at }, index) => at - tape[index].at))).toBeGreaterThan(2000);
});

test("an escape comes every four and a half rounds, or every 90 seconds in a classic game", () => {
  const first = (pace) => write(planFor(pace, [10_000, 10_000]), 1).find(({ kind }) => kind === "escape").at;
  expect(["race", "relaxed", "classic"].map(first)).toEqual([4.5 * 20_000, 4.5 * 12_000, 90_000]);
});

everyTape("escapes come at regular intervals", ({ tape, plan }) => {
  const times = tape.filter(({ kind }) => kind === "escape").map(({ at }) => at);
  expect(times).toEqual(times.map((_, index) => (index + 1) * plan.escapeEvery));
  expect(plan.length - times.at(-1)).toBeLessThan(plan.escapeEvery * 1.2);
});

everyTape("the Pupil is called about 55% in, before any order to the Pupil", ({ times }) => {
  const [call] = times("pupil");
  expect(Math.abs(call - 0.55)).toBeLessThan(0.03);
  expect(Math.min(...times("escort"), ...times("pupil-rotate"))).toBeGreaterThan(call);
});

everyTape("the alarm comes about 70% in, with a rotation after it and no outer search", ({ times }) => {
  const [alarm] = times("alarm");
  expect(Math.abs(alarm - 0.7)).toBeLessThan(0.04);
  expect(Math.max(...times("rotate"))).toBeGreaterThan(alarm);
  expect(Math.max(...times("search"))).toBeLessThan(alarm);
  expect(Math.min(...times("countdown"))).toBeGreaterThanOrEqual(0.92);
});

everyTape("each symbol shows at least three times, once after the alarm", ({ tape }) => {
  const alarm = tape.find(({ kind }) => kind === "alarm");
  for (const symbol of pieces.symbols) {
    const clips = tape.filter((cue) => cue.symbol === symbol);
    expect(clips.length).toBeGreaterThanOrEqual(3);
    expect(clips.at(-1).at).toBeGreaterThan(alarm.at);
  }
});

test.each([30, 45, 60])("a %i-minute tape for the box names none of our own rooms or symbols", (minutes) => {
  const tape = write(boxPlan(minutes), minutes);
  const invented = pieces.rooms.filter(({ kind }) => ["control", "site", "detention"].includes(kind));
  const stock = lines.filter(({ use }) => use !== "screen").map(({ text }) => text);
  expect(tape.at(-1).at).toBe(minutes * 60_000);
  expect(tape.find(({ kind }) => kind === "escape").at).toBe(90_000);
  expect(tape.filter(({ symbol }) => symbol !== null)).toEqual([]);
  expect(
    stock.filter((text) => text.includes("{room}") || invented.some(({ name }) => text.includes(name))),
  ).toEqual([]);
});
