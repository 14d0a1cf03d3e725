import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulings } from "./rulings.ts";

test("the game's page lists every ruling that How to play does, but for the pace, which has its own section", () => {
  const page = readFileSync("docs/games/death-star.md", "utf8");
  const missing = rulings("classic").filter(([, ruling]) => !page.includes(ruling));
  expect(missing.map(([subject]) => subject)).toEqual(["Pace"]);
});
