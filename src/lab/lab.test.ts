import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { sum } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { findGame } from "../games/index.ts";
import { decksOf } from "./cards.ts";
import { percentWithInterval } from "./interval.ts";
import { simulateInParallel } from "./parallel.ts";
import { reportOf } from "./report.ts";
import { simulate } from "./simulate.ts";
import { SummaryBuilder } from "./summary-builder.ts";

async function planFor(id, players, games, edit = (files) => files) {
  const loaded = await loadGame(findGame(id), edit(builtInEdition(id)), players);
  return { loaded, games, seed: 1, bots: ["medium", "easy"] };
}

const untimed = (summary) => JSON.stringify({ ...summary, timing: null });

test("an interval is Wilson's", () => {
  expect(percentWithInterval(0, 10)).toBe("0.0% (0.0-27.8)");
  expect(percentWithInterval(50, 100)).toBe("50.0% (40.4-59.6)");
});

test("one worker or two give what one thread gives, to the byte", async () => {
  const plan = { ...(await planFor("avatar", 3, 9)), bots: ["hard", "easy", "random"], iterations: 4 };
  const run = { signal: new AbortController().signal, keepsRecords: false, onGame() {} };
  const expected = untimed(simulate(plan));
  for (const workers of [1, 2])
    expect(untimed(await simulateInParallel(plan, { ...run, workers })), `${workers} workers`).toBe(expected);
});

test("a shared win is split, and a game cut short counts for nobody", async () => {
  const builder = new SummaryBuilder((await planFor("avatar", 3, 0)).loaded);
  const seats = ["a", "a", "b"].map((bot, seat) => ({
    roles: { seat, bot },
    cards: seat === 0 ? [0, 0] : [],
  }));
  const game = { steps: 1, turns: 4, leadChanges: 0, events: {}, shares: {}, calibration: [], seats };
  builder.add({ ...game, outcome: { winners: [0, 2], ending: "tie" } });
  builder.add({ ...game, outcome: null });
  const summary = builder.summary();
  expect(summary).toMatchObject({ games: 2, finished: 1, winsBySeat: [0.5, 0, 0.5] });
  expect(summary.standings.bot.a).toEqual({ games: 1, wins: 0.5, fairWins: 0.666667 });
  expect(summary.cards[0]).toMatchObject({ uses: 2, users: 1, wins: 0.5 });
});

test("a card that is hardly used is dead, and one that wins far more than its deck is dominant", () => {
  const card = (uses, wins) => ({ deck: "Main", name: "", copies: 1, uses, users: uses, wins });
  const cards = [card(500, 125), card(500, 125), card(500, 125), card(20, 5), card(200, 120)];
  const [deck] = decksOf({ cards, finished: 1000 });
  expect(deck.cards.map(({ verdict }) => verdict)).toEqual([null, null, null, "dead", "dominant"]);
});

test("a report plots wins by seat, side and mission, lengths, endings, lead changes and cards", async () => {
  const plan = await planFor("death-star", 3, 4);
  const summary = simulate(plan);
  const html = reportOf(plan, summary);
  const sections = [...parseHTML(html).document.querySelectorAll("section:has(svg)")];
  expect(sections.map((section) => section.querySelector("h2").textContent)).toEqual(
    expect.arrayContaining([
      ...["seat", "side", "mission"].map((role) => `Wins by ${role}`),
      ...["Game length", "Endings", "Lead changes"],
      ...["Data cards: uses of a copy in a game", "Force cards: win rate of players who used each"],
    ]),
  );
  expect(sum(Object.values(summary.standings.mission).map(({ wins }) => wins))).toBeCloseTo(4);
  expect(html).not.toMatch(/<script|<link|src=|href=|NaN/);
});

test("a card's name stays text in a report", async () => {
  const name = "<img src=x> & co";
  const plan = await planFor("avatar", 2, 2, (files) => ({
    ...files,
    "territory-cards.csv": files["territory-cards.csv"].replace(/\n[^,]+/, `\n${name}`),
  }));
  const { document } = parseHTML(reportOf(plan, simulate(plan)));
  expect(document.querySelector("img")).toBeNull();
  expect(document.body.textContent).toContain(name);
});

test("a report can be written when no game was played", async () => {
  const plan = await planFor("avatar", 2, 0);
  expect(reportOf(plan, simulate(plan))).toContain("0 of 0 games finished");
});
