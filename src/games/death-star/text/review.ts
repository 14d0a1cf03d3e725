import { howMany, howOften } from "../../../engine/comparisons.ts";

export const REVIEW = {
  luck: "Luck is the die, the cards, the combats, and which of Lord Vader's orders came up. When he speaks, and how fast you play, count as neither luck nor mistakes.",
  manualCards: "Cards that the players carry out themselves are not judged.",
};

/** What a better move can gain on the move made. `bots/review-measures.ts` counts each. */
export const GAINS = {
  wins: howOften("wins the game this turn"),
  plants: howOften("plants an explosive"),
  turns: howMany("turn", (turns) => `It leaves you ${turns} of walking to your last explosive`),
  missingKeys: howMany("key", (keys) => `It leaves you ${keys} short for your gantry`),
  keys: howMany("key", (keys) => `It leaves you holding ${keys}`),
  wildKeys: howMany("wild key", (keys) => `It leaves you ${keys}, good for any tower`),
  cardsToPlay: howMany("card", (cards) => `It leaves you ${cards} to play later`),
  plugged: howOften("leaves your Droid plugged in"),
  wakesDroid: howOften("wakes your Droid"),
  staysFree: howOften("leaves you out of a cell"),
  darkPoints: howMany("dark side point", (points) => `It leaves you ${points}`),
  farFromPupil: howMany("step", (steps) => `It leaves the Pupil ${steps} from you`),
  nearsLeader: howMany("step", (steps) => `It leaves you ${steps} from the leading Rebel`),
  rivalLacksKeys: howMany("key", (keys) => `It leaves your strongest rival ${keys} short`),
  rivalsTurns: howMany("turn", (turns) => `It leaves your strongest rival ${turns} from finishing`),
};
