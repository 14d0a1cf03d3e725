import { afterEach, expect, test, vi } from "vitest";
import { addDays, localDate, streakOn } from "./days.ts";

afterEach(() => vi.unstubAllEnvs());

const played = (...dates) => new Map(dates.map((date) => [date, true]));

test.each([
  ["Pacific/Auckland", "2027-01-01T10:59:59Z", "2027-01-01"],
  ["Pacific/Auckland", "2027-01-01T11:00:00Z", "2027-01-02"],
  ["America/Los_Angeles", "2027-01-01T07:59:59Z", "2026-12-31"],
  // The clocks go back on this day, which has 25 hours.
  ["Europe/London", "2027-10-30T23:00:00Z", "2027-10-31"],
  ["Europe/London", "2027-10-31T23:59:59Z", "2027-10-31"],
])("in %s, the date at %s is %s", (zone, moment, date) => {
  vi.stubEnv("TZ", zone);
  expect(localDate(new Date(moment))).toBe(date);
});

test.each(["Europe/London", "America/Santiago", "Australia/Lord_Howe"])(
  "in %s, playing late every evening of a leap year makes one streak",
  (zone) => {
    vi.stubEnv("TZ", zone);
    const dates = Array.from({ length: 366 }, (_, day) => localDate(new Date(2028, 0, 1 + day, 23, 30)));
    expect(streakOn("2028-12-31", played(...dates))).toBe(366);
    expect(addDays("2028-01-01", 366)).toBe("2029-01-01");
  },
);

test.each([
  ["counts today", "2027-01-01", 3],
  ["lives through a day that is not yet played", "2027-01-02", 3],
  ["ends when a whole day is missed", "2027-01-03", 0],
  ["is whole after a journey west", "2026-12-31", 3],
  ["does not reach over a gap", "2026-12-28", 1],
])("a streak %s", (_title, today, days) => {
  expect(streakOn(today, played("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"))).toBe(days);
});
