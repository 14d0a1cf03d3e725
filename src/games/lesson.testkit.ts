import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { LEARNER, LessonRunner } from "../engine/lesson.ts";

const READING_A_WORD = 300;
const MAKING_A_MOVE = 2000;
/** What the guide has room for on a small phone. */
const LONGEST_STEP = 150;

/** Where the offered moves lead from a place. A miss leads back to the place itself, and is left out. */
function placesAfter(runner, place) {
  const { say, move } = runner.lesson.steps[place.index];
  if (!move) return [runner.afterReading(place)];
  const outcomes = runner.moves(place).map(({ action }) => runner.attempt(place, action).next);
  expect(outcomes[0], `"Show me" at "${say}" after ${JSON.stringify(place.played)}`).toBeTruthy();
  return outcomes.filter((next) => next !== null);
}

export function lessonTest(game, lesson) {
  const newRunner = async () =>
    new LessonRunner(lesson, await lesson.load(game.readEdition(builtInEdition(game.id))));

  test("every move that the lesson offers leads on to the learner's win, and the game is not over sooner", async () => {
    const runner = await newRunner();
    let places = [runner.start()];
    for (const { say, move } of lesson.steps) {
      for (const { state } of move ? places : []) expect(runner.rules.outcome(state), say).toBeNull();
      const reached = places.flatMap((place) => placesAfter(runner, place));
      places = [...new Map(reached.map((place) => [JSON.stringify(place.state), place])).values()];
    }
    for (const { state } of places) expect(runner.rules.outcome(state)?.winners).toContain(LEARNER);
  });

  test("the lesson takes under three minutes to read and play, and each step fits a phone", async () => {
    const runner = await newRunner();
    let place = runner.start();
    let duration = 0;
    for (const { say, move } of lesson.steps) {
      expect(say.length, say).toBeLessThanOrEqual(LONGEST_STEP);
      duration += say.split(" ").length * READING_A_WORD;
      if (move) {
        const { events, next } = runner.attempt(place, runner.moves(place)[0].action);
        duration += events.reduce((total, { type }) => total + game.events[type].showFor, MAKING_A_MOVE);
        place = next;
      } else place = runner.afterReading(place);
    }
    expect(duration).toBeLessThan(180_000);
  });

  test("a lesson resumes at any step from what was played, and stops at a move that it does not take", async () => {
    const runner = await newRunner();
    let place = runner.start();
    for (const { move } of lesson.steps) {
      if (move) expect(runner.resume([...place.played, null])).toEqual(place);
      place = placesAfter(runner, place).at(-1);
      expect(runner.resume(place.played)).toEqual(place);
    }
  });
}
