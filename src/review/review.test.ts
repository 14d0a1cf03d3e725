import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botsOf, playNextStep } from "../bots/autoplay.ts";
import { builtInEdition } from "../editions/folder.ts";
import { quickChance } from "../engine/chance.ts";
import { range, sum } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { findGame, GAMES } from "../games/index.ts";
import { openRecordFile } from "../service/record-file.ts";
import { choiceEndingAt } from "./choices.ts";
import { teamResults } from "./in-words.ts";
import { judge, LEAST_COST, STANDARD_ERRORS } from "./judge.ts";
import { weighStep } from "./luck.ts";
import { reviewRecord } from "./review.ts";
import { playedSteps, reviewedGame } from "./reviewed-game.ts";

const load = (id, players = 2, options = {}, files = {}) =>
  loadGame(findGame(id), { ...builtInEdition(id), ...files }, players, options);

function playFor(loaded, steps, level = "random", seed = 1) {
  const match = new Match(loaded, { seed, bots: range(loaded.players).map(() => level) });
  const bots = botsOf(match);
  while (match.history.length < steps && playNextStep(match, bots));
  return match;
}

/** Ends a game early, by resigning from the last seat on. */
function reviewOf(match) {
  for (let seat = match.loaded.players - 1; !match.outcome() && seat >= 0; seat--) {
    match.resign(seat);
    while (match.loaded.rules.clock && !match.outcome()) match.advanceTo(match.nextCue() ?? match.now);
  }
  return reviewRecord(match.loaded, match.record());
}

describe.each(GAMES.map(({ id }) => id))("the review of %s", (id) => {
  test("is the same each time, ends in the result, and calls only clear losses mistakes", async () => {
    const match = playFor(await load(id), 40);
    const review = reviewOf(match);
    expect(reviewRecord(await load(id), JSON.parse(JSON.stringify(match.record())))).toEqual(review);

    expect(review.steps.map(({ seq }) => seq)).toEqual(range(match.history.length));
    for (const { winChance } of review.steps.slice(0, 40)) expect(sum(winChance)).toBeCloseTo(1, 2);
    const { winners } = match.outcome();
    expect(review.steps.at(-1).winChance).toEqual([0, 1].map((seat) => Number(winners.includes(seat))));
    expect(review.notes.join()).toContain("Resigning");

    for (const { skill } of review.seats) expect(skill).toBeLessThanOrEqual(0);
    expect(review.moments.length).toBeGreaterThan(0);
    for (const { seq, seat, cost, error, played, better, reason } of review.moments) {
      expect(match.history[seq].step.input.seat).toBe(seat);
      expect(cost).toBeGreaterThanOrEqual(Math.max(LEAST_COST, STANDARD_ERRORS * error - 0.001));
      expect(better).not.toBe(played);
      expect(reason).toMatch(/instead of|the move made|the aim was off|tells the two apart/);
    }
  });

  test("is refused before the game is over", async () => {
    const match = playFor(await load(id), 5);
    expect(() => reviewRecord(match.loaded, match.record())).toThrow("until the game is over");
    const claimed = { ...match.record(), outcome: { winners: [0], ending: "points" } };
    expect(() => reviewRecord(match.loaded, claimed)).toThrow("until the game is over");
  });
});

test("a choice is judged alike whatever was hidden from its player", async () => {
  const loaded = await load("avatar");
  const reviewed = reviewedGame(loaded);
  const steps = playedSteps(loaded.game, playFor(loaded, 30).record());
  const choices = steps.flatMap((_, index) => choiceEndingAt(reviewed, steps, index) ?? []);
  const costs = (stateOf) =>
    choices.map((choice) => judge(reviewed, { ...choice, before: stateOf(choice) }, quickChance(1))?.cost);
  const real = costs(({ before }) => before);
  expect(real.some(Boolean)).toBe(true);
  const { view, sampleState } = loaded.rules;
  expect(costs(({ before, seat }) => sampleState(view(before, seat), quickChance(2)))).toEqual(real);
});

test("over all the ways that a battle can go, luck comes to nothing", async () => {
  const loaded = await load("avatar");
  const reviewed = reviewedGame(loaded);
  const { history } = playFor(loaded, 40, "medium");
  const index = history.findIndex(({ step }) => step.input.action?.type === "battle");
  const { position: before, step: previous } = history[index - 1];
  const { seat, action } = history[index].step.input;
  const lucks = range(400).map((seed) => {
    const { step, position } = new Match(loaded, { seed }).referee.act(before, seat, action, 0);
    const played = { seq: index, step, before: before.state, state: position.state };
    return weighStep(reviewed, played, previous, quickChance(seed)).luck[seat];
  });
  const swing = Math.max(...lucks) - Math.min(...lucks);
  expect(swing).toBeGreaterThan(0.02);
  expect(Math.abs(sum(lucks) / lucks.length)).toBeLessThan(swing / 10);
});

test("the deal is luck: before it, equal seats have an equal chance", async () => {
  const loaded = await load("avatar");
  const reviews = range(4).map((seed) => reviewOf(new Match(loaded, { seed })));
  expect(reviews.some(({ seats }) => Math.abs(seats[0].luck) > 0.05)).toBe(true);
  for (const { seats, steps } of reviews) {
    expect(seats[0].start).toBeCloseTo(0.5, 1);
    expect(seats[0].start + seats[0].luck).toBeCloseTo(steps[0].winChance[0], 3);
  }
});

test("a move that was taken back is left out, and steps keep their place in the record", async () => {
  const match = new Match(await load("avatar"), { seed: 1 });
  const [seat] = match.waitingOn();
  match.act(seat, { type: "roll-invasion" });
  const { action } = match.moves(seat).findLast((move) => move.action.type === "move");
  match.act(seat, action);
  match.undo(seat);
  expect(reviewOf(match).steps.map(({ seq }) => seq)).toEqual([0, 1, 4]);
});

test("a figure that is picked and put back in Naboo is no choice of its own", async () => {
  const loaded = await load("naboo");
  const match = new Match(loaded, { seed: 1 });
  const bots = botsOf(match);
  while (match.position.state.phase.name !== "move") playNextStep(match, bots);
  const [seat] = match.waitingOn();
  const first = match.history.length;
  for (const type of ["pick", "pick", "move"]) {
    match.act(seat, match.moves(seat).find(({ action }) => action.type === type).action);
  }
  const steps = playedSteps(loaded.game, match.record());
  const choices = [0, 1, 2].map((later) => choiceEndingAt(reviewedGame(loaded), steps, first + later));
  const played = match.history.slice(-2).map(({ step }) => step.input.action);
  expect(choices).toMatchObject([null, null, { seq: first, played }]);
});

test("partners are told as one team, whose chances add up", async () => {
  const review = reviewOf(playFor(await load("naboo", 4), 12));
  expect(teamResults(review).map(({ name }) => name)).toEqual([
    "Player 1 and Player 3",
    "Player 2 and Player 4",
  ]);
  expect(review.notes.join()).toContain("Aim counts as a choice");
});

test("cards that the players carry out are not judged", async () => {
  const manifest = builtInEdition("avatar")["edition.yaml"].replace("format: 1", "format: 2");
  const cards = "name,copies,cost,effect,text\nSwap,40,1,players carry it out,Swap places.";
  const loaded = await load("avatar", 2, {}, { "edition.yaml": manifest, "territory-cards.csv": cards });
  const match = new Match(loaded, { seed: 1 });
  const [seat] = match.waitingOn();
  match.act(seat, { type: "play", card: 0 });
  match.act(seat, { type: "step", phrase: "draw 1 card" });
  match.act(seat, { type: "finish" });
  const review = reviewOf(match);
  expect(review.seats[seat]).toMatchObject({ choices: 0, skill: 0 });
  expect(review.notes.join()).toContain("not judged");
});

test("a game that cannot be reviewed says why", async () => {
  const together = await load("avatar", 2, { together: true });
  expect(() => reviewedGame(together)).toThrow("played together has no review");
  const without = { ...together, game: { ...together.game, review: undefined } };
  expect(() => reviewedGame(without)).toThrow("Avatar has no review");

  const match = playFor(await load("avatar"), 4);
  match.resign(0);
  const record = match.record();
  const endless = { ...record, steps: { length: 6001 } };
  expect(() => reviewRecord(match.loaded, endless)).toThrow("the limit is 6000");
  record.steps[1].patch.push({ op: "replace", path: "/rda", value: null });
  expect(() => reviewRecord(match.loaded, record)).toThrow("does not fit a game of Avatar");
});

test.each(["format-1/death-star.json", "avatar-rules-1/record.json"])(
  "%s, from older rules, is reviewed and says so",
  async (name) => {
    const { record, loaded } = await openRecordFile(readFileSync(`fixtures/${name}`), findGame);
    expect(reviewRecord(loaded, record).notes.join()).toContain("another version of the rules");
  },
);
