import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { readOptions } from "../../../engine/options.ts";
import { deathStar } from "../index.ts";
import { ALARM } from "../tape/schedule.ts";
import { loadRules } from "./index.ts";
import { cue, edition, position } from "./position.testkit.ts";

const fit = (usualTurns) => ({ rounds: 58, played: 0, usualTurns });
const progressAt = ({ zero, tapeLength }, now) => (now - zero) / tapeLength;

/** Three people who roll nothing but the Stormtrooper, each after `secondsAt(round)`, until the planet falls. */
function race(secondsAt) {
  const { tapeLength } = position({ pace: "race" }).state;
  const cues = [cue("alarm", { at: ALARM * tapeLength })];
  const game = position({ pace: "race", cues, fit: fit([10_000, 10_000, 10_000]) });
  let alarm;
  for (let now = 0; ;) {
    const round = game.state.turns / 3;
    now += secondsAt(round) * 1000;
    if (game.runTo(now).state.outcome) return { alarm, end: round };
    if (game.state.innerOpen) alarm ??= round;
    const before = progressAt(game.state, now);
    expect(progressAt(game.roll("trooper").state, now)).toBeCloseTo(before, 4);
  }
}

test.each([
  ["3 seconds", () => 3],
  ["20 seconds", () => 20],
  ["20 seconds and then 4", (round) => (round < 20 ? 20 : 4)],
])(
  "with turns of %s, the alarm and the end come in the planned rounds, and the tape never jumps",
  (_, seconds) => {
    const { alarm, end } = race(seconds);
    expect(Math.abs(alarm - 58 * ALARM)).toBeLessThan(4);
    expect(Math.abs(end - 58)).toBeLessThan(1);
  },
);

test("hurrying through the countdown gains turns", () => {
  expect(race((round) => (round < 54 ? 10 : 5)).end).toBeGreaterThan(61);
});

test("a Pupil's stalling is measured against their turns as a Rebel, and does not change them", () => {
  const game = position({ pace: "race", pupil: 0, fit: fit([3000, 3000, 3000]) });
  game.runTo(9000).roll("trooper");
  expect(game.eventsOf("rewound")).toMatchObject([{ by: 6000 }]);
  expect(game.state.fit.usualTurns[0]).toBe(3000);
});

test("bots are quick only for someone alone with a fitted tape, which classic and an own tape are not", () => {
  function setUp(pace, bots, ownTape = null) {
    const rules = loadRules({ ...edition, ownTape }, readOptions(deathStar.options, { pace }, 3));
    const state = rules.setup(
      bots.map((bot) => ({ bot })),
      { chance: quickChance(1) },
    );
    return [state.fit !== null, state.players[2].allowance];
  }
  const alone = [false, true, true];
  const ownTape = [cue("start", { at: 0 }), cue("destruction", { at: 600_000 })];
  expect(setUp("race", alone)).toEqual([true, 1000]);
  expect(setUp("race", [false, false, true])).toEqual([true, 3000]);
  expect(setUp("classic", alone)).toEqual([false, 3000]);
  expect(setUp("race", alone, ownTape)).toEqual([false, 3000]);
});
