import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulings as avatar } from "./avatar/text/rulings.ts";
import { rulings as deathStar } from "./death-star/text/rulings.ts";
import { GAMES } from "./index.ts";
import { rulings as naboo } from "./naboo/text/rulings.ts";

const nabooTeams = (teams) =>
  naboo({ players: Array(4), options: { teams, turnLimit: 0, headStart: "none" } });

/** What How to play can list. Paces and house rules are left out, as the pages give them their own sections. */
const IN_HOW_TO_PLAY = {
  avatar: avatar({ together: false }),
  naboo: [...nabooTeams("shared"), ...nabooTeams("split")],
  "death-star": deathStar("classic").flatMap(([subject, ruling]) => (subject === "Pace" ? [] : [ruling])),
};

function rulingsOnPage(id) {
  const sections = readFileSync(`docs/games/${id}.md`, "utf8").split(/^## /m);
  const lines = sections.find((section) => section.startsWith("Our rulings")).split("\n");
  const [, , ...rows] = lines.filter((line) => line.startsWith("|"));
  return rows.map((row) => row.split("|")[2].trim());
}

test.each(GAMES.map(({ id }) => id))("the page for %s and its How to play list the same rulings", (id) => {
  expect(rulingsOnPage(id)).toEqual([...new Set(IN_HOW_TO_PLAY[id])]);
});
