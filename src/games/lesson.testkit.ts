import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { LEARNER, Tutor } from "../engine/lesson.ts";

const READING_A_WORD = 300;
const MAKING_A_MOVE = 2000;
/** What the guide has room for on a small phone. */
const LONGEST_STEP = 150;

/** Where the offered moves lead from a place. A miss leads back to the place itself, and is left out. */
function placesAfter(tutor, place) {
  const { say, move } = tutor.lesson.steps[place.index];
  if (!move) return [tutor.readOn(place)];
  const outcomes = tutor.moves(place).map(({ action }) => tutor.attempt(place, action).next);
  expect(outcomes[0], `"Show me" at "${say}" after ${JSON.stringify(place.played)}`).toBeTruthy();
  return outcomes.filter((next) => next !== null);
}

export function lessonTest(game, lesson) {
  const newTutor = async () =>
    new Tutor(lesson, await lesson.load(game.readEdition(builtInEdition(game.id))));

  test("every move that the lesson offers leads on to the learner's win, and the game is not over sooner", async () => {
    const tutor = await newTutor();
    let places = [tutor.start()];
    for (const { say, move } of lesson.steps) {
      for (const { state } of move ? places : []) expect(tutor.rules.outcome(state), say).toBeNull();
      const reached = places.flatMap((place) => placesAfter(tutor, place));
      places = [...new Map(reached.map((place) => [JSON.stringify(place.state), place])).values()];
    }
    for (const { state } of places) expect(tutor.rules.outcome(state)?.winners).toContain(LEARNER);
  });

  test("the lesson takes under three minutes to read and play, and each step fits a phone", async () => {
    const tutor = await newTutor();
    let place = tutor.start();
    let duration = 0;
    for (const { say, move } of lesson.steps) {
      expect(say.length, say).toBeLessThanOrEqual(LONGEST_STEP);
      duration += say.split(" ").length * READING_A_WORD;
      if (move) {
        const { events, next } = tutor.attempt(place, tutor.moves(place)[0].action);
        duration += events.reduce((total, { type }) => total + game.events[type].showFor, MAKING_A_MOVE);
        place = next;
      } else place = tutor.readOn(place);
    }
    expect(duration).toBeLessThan(180_000);
  });

  test("a lesson resumes at any step from what was played, and stops at a move that it does not take", async () => {
    const tutor = await newTutor();
    let place = tutor.start();
    for (const { move } of lesson.steps) {
      if (move) expect(tutor.resume([...place.played, null])).toEqual(place);
      place = placesAfter(tutor, place).at(-1);
      expect(tutor.resume(place.played)).toEqual(place);
    }
  });
}
