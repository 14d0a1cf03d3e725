import { expect, onTestFinished, test, vi } from "vitest";
import { builtInEdition } from "../../../../editions/folder.ts";
import { addDays } from "../../../../widgets/daily/days.ts";
import { FakeStorage } from "../../../../widgets/storage.testkit.ts";
import { readEdition } from "../../edition/read.ts";
import { aimAtFigure, aimAtSlot } from "../../physics/aim.ts";
import { dimensionsOf, squareCentre } from "../../physics/dimensions.ts";
import { loadShooter } from "../../physics/rapier.ts";
import { standing } from "../../rules/armies.ts";
import { DAILY } from "../../text/daily-shots.ts";
import { DAILY_SHOTS, dailyScores, recallMarks, rememberMarks, targetsOfDay } from "./daily-shots.ts";
import { afterQueue, afterShot, dailyPractice } from "./practice.ts";

const pieces = readEdition(builtInEdition("naboo"));
const dimensions = dimensionsOf(pieces);
const shooter = await loadShooter(pieces);
const DATE = "2027-01-01";

function trueAim({ view, wanted }) {
  if (view.phase.name === "wall") return aimAtSlot(dimensions, 0, wanted);
  const [enemy] = standing(pieces, view.squares, 1);
  return aimAtFigure(dimensions, 0, squareCentre(pieces, view.squares[enemy]));
}

/** The marks of a whole set, and where each shot really went. */
function shootSet(date, aimFor) {
  let practice = dailyPractice(pieces, { date, marks: [] });
  const aims = [];
  for (let shot = 0; shot < DAILY_SHOTS; shot++) {
    practice = afterShot(pieces, shooter, practice, aimFor(practice), false);
    aims.push(practice.shot.aim);
    practice = afterQueue(pieces, practice);
  }
  return { marks: practice.daily.marks, aims };
}

test("the same aims give the same set on one date, and another date has other targets", () => {
  expect(shootSet(DATE, trueAim)).toEqual(shootSet(DATE, trueAim));
  expect(targetsOfDay(pieces, addDays(DATE, 1))).not.toEqual(targetsOfDay(pieces, DATE));
});

test("each shot gets one mark: a true aim scores at the wall and on the field, and a dropped sphere nowhere", () => {
  const { marks } = shootSet(DATE, trueAim);
  expect(marks).toHaveLength(DAILY_SHOTS);
  expect(marks.slice(0, 6)).toContain(true);
  expect(marks.slice(6)).toContain(true);
  expect(shootSet(DATE, () => ({ offset: 0, yaw: -85, power: 0 })).marks).toEqual(
    Array(DAILY_SHOTS).fill(false),
  );
});

test("a set under way is kept for its date alone, and no later set takes its place", () => {
  vi.stubGlobal("localStorage", new FakeStorage());
  onTestFinished(() => vi.unstubAllGlobals());
  rememberMarks({ date: DATE, marks: [false, false] });
  rememberMarks({ date: DATE, marks: [true] });
  expect([recallMarks(DATE), recallMarks(addDays(DATE, 1))]).toEqual([[false, false], []]);
  expect(localStorage.getItem("gamenight.1.range.underWay")).toBe(
    '{"date":"2027-01-01","marks":[false,false]}',
  );
  expect(dailyScores.all().size).toBe(0);

  const misses = Array(DAILY_SHOTS).fill(false);
  for (const marks of [misses, [true, true, true], Array(DAILY_SHOTS).fill(true)])
    rememberMarks({ date: DATE, marks });
  expect([recallMarks(DATE), dailyScores.all().get(DATE)]).toEqual([misses, misses]);
});

test("the score line has the date, the hits in order and the streak", () => {
  expect(DAILY.scoreLine("1 Jan 2027", [true, false, true], 2)).toBe(
    "Gamenight: Naboo, shots of 1 Jan 2027. Hit 2 of 3 ●○● Streak: 2 days.",
  );
});
