import { phrases, type Vocabulary } from "../../../editions/phrases.ts";
import { CONDITIONS, type Effect, ROLES } from "../rules/vocabulary.ts";

const MOST_STEPS = 12;

export const VOCABULARY: Vocabulary<Effect> = {
  ...Object.fromEntries(
    [...ROLES, "rival" as const].map((role) => [`for ${role}`, () => ({ type: "for", role })]),
  ),
  ...Object.fromEntries(
    CONDITIONS.map((condition) => [`if ${condition}`, () => ({ type: "if", condition })]),
  ),
  "move N": (blanks) => ({ type: "move", steps: blanks.number(0), optional: false }),
  "may move N": (blanks) => ({ type: "move", steps: blanks.number(0), optional: true }),
  "move back N": (blanks) => ({ type: "move-back", steps: blanks.number(0) }),
  "go to NAME": (blanks) => ({ type: "go", place: blanks.word(0) }),
  "may go to any conduit": () => ({ type: "jump", to: "conduit" }),
  "may go to any tower": () => ({ type: "jump", to: "tower" }),
  "escort to NAME": (blanks) => ({ type: "escort", place: blanks.word(0) }),
  "roll again": () => ({ type: "roll-again" }),
  "miss N turn(s)": (blanks) => ({ type: "miss", amount: blanks.number(0) }),
  "draw N card(s)": (blanks) => ({ type: "draw", amount: blanks.number(0) }),
  "find a key": () => ({ type: "find-key" }),
  "take a card": () => ({ type: "take", keysOnly: false }),
  "take a key": () => ({ type: "take", keysOnly: true }),
  "discard a card": () => ({ type: "discard" }),
  "return spare keys": () => ({ type: "return-keys" }),
  "gain N dark point(s)": (blanks) => ({ type: "dark", amount: blanks.number(0) }),
  "lose N dark point(s)": (blanks) => ({ type: "dark", amount: -blanks.number(0) }),
  "plug in droid": () => ({ type: "plug" }),
  "unplug droid": () => ({ type: "unplug" }),
  "send droid to repair": () => ({ type: "repair" }),
  escape: () => ({ type: "escape" }),
  "be detained": () => ({ type: "detain" }),
  "advance trooper N": (blanks) => ({ type: "advance-trooper", steps: blanks.number(0) }),
  "send trooper to NAME": (blanks) => ({ type: "send-trooper", place: blanks.word(0) }),
  "search NAME": (blanks) => ({ type: "search", place: blanks.word(0) }),
  "search NAME next round": (blanks) => ({ type: "raid", place: blanks.word(0) }),
  rotate: () => ({ type: "rotate" }),
};

/** A cell of effects, bounded so that no card can hold up a table. */
export const effects = phrases(VOCABULARY)
  .refine((list) => list.length <= 8, "Write at most 8 phrases.")
  .refine((list) => list.filter(({ type }) => type === "for").length <= 2, 'Write "for" at most twice.')
  .refine(
    (list) => list.every((effect) => !("steps" in effect) || effect.steps <= MOST_STEPS),
    `A move can be at most ${MOST_STEPS} steps.`,
  )
  .refine(
    (list) => list.every((effect) => effect.type !== "draw" || effect.amount <= 5),
    "A draw can be at most 5 cards.",
  )
  .default([]);
