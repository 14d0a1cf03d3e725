import type { Lesson } from "../../src/engine/lesson.ts";
import { pig, type Pig } from "./pig.ts";

export const lesson: Lesson<Pig> = {
  players: [
    { name: "Sam", bot: false },
    { name: "Robin", bot: true },
  ],
  options: {},
  load: (edition) => pig.load(edition, {}, 2),
  steps: [
    { say: "You are Sam. The first to bank 50 points wins." },
    {
      say: "You have 45 already. Roll the die to fill the pot.",
      arrange(state) {
        state.scores = [45, 40];
      },
      move: { allows: ({ type }) => type === "roll", rolls: [5] },
    },
    {
      say: "A 6! Another roll might be a 1, which loses the pot. Bank it.",
      move: { allows: ({ type }) => type === "bank" },
    },
  ],
};
