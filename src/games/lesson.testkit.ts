import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { LEARNER, Tutor } from "../engine/lesson.ts";

const READING_A_WORD = 300;
const MAKING_A_MOVE = 2000;

export function lessonTest(game, lesson) {
  test("the guided game can be followed to the learner's win, with under three minutes to read and play", async () => {
    const tutor = new Tutor(lesson, await lesson.load(game.readEdition(builtInEdition(game.id))));
    let place = tutor.start();
    let duration = 0;
    for (const { say, move } of lesson.steps) {
      duration += say.split(" ").length * READING_A_WORD;
      if (move) {
        expect(tutor.moves(place), say).not.toEqual([]);
        const { state, events, succeeded } = tutor.attempt(place, tutor.moves(place)[0].action);
        expect(succeeded, say).toBe(true);
        duration += events.reduce((total, { type }) => total + game.events[type].showFor, MAKING_A_MOVE);
        place = { ...place, state };
      }
      place = tutor.after(place);
    }
    expect(tutor.rules.outcome(place.state).winners).toContain(LEARNER);
    expect(duration).toBeLessThan(180_000);
  });
}
