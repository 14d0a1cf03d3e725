import { z } from "zod";
import { randomBot } from "../../src/engine/random-bot.ts";
import { manifestOf } from "../../src/editions/manifest.ts";
import { EditionReader } from "../../src/editions/reader.ts";
import type { Game, Rules } from "../../src/engine/game.ts";
import { at } from "../../src/engine/lists.ts";
import { soleLeader } from "../../src/engine/lab-measures.ts";
import { flatBot } from "./flat-bot.ts";

interface Pig {
  state: { scores: number[]; left: number[]; seat: number; pot: number; turns: number };
  view: Pig["state"];
  action: { type: "roll" | "bank" };
  event: { type: "rolled" | "banked"; amount: number };
  options: Record<string, never>;
  edition: { goal: number };
  pieces: Pig["edition"];
}

function pass(state: Pig["state"]): void {
  state.seat = 1 - state.seat;
  state.pot = 0;
  state.turns += 1;
}

/** Roll into a pot as often as you dare, and bank it. A 1 loses the pot. */
function rulesFor(pieces: Pig["pieces"]): Rules<Pig> {
  return {
    pieces,
    setup: () => ({ scores: [0, 0], left: [], seat: 0, pot: 0, turns: 0 }),
    waitingOn: ({ seat }) => [seat],
    legalActions: (state, seat) => (seat === state.seat ? [{ type: "roll" }, { type: "bank" }] : []),
    check: (state, seat) => (seat === state.seat ? undefined : "It is not your turn."),
    apply(state, seat, { type }, turn) {
      if (type === "bank") {
        state.scores[seat] = at(state.scores, seat) + state.pot;
        turn.emit({ type: "banked", amount: state.pot });
        return pass(state);
      }
      const amount = 1 + turn.chance.below(6);
      turn.emit({ type: "rolled", amount });
      if (amount === 1) pass(state);
      else state.pot += amount;
    },
    // Pig has no secrets, so all three are plain copies.
    view: (state) => structuredClone(state),
    sampleState: (view) => structuredClone(view),
    copy: (state) => structuredClone(state),
    label: ({ pot }, _seat, { type }) => (type === "roll" ? "Roll" : `Bank ${pot}`),
    defaultAction: () => ({ type: "bank" }),
    resign: (state, seat) => void state.left.push(seat),
    outcome({ scores, left }) {
      if (left.length > 0) return { winners: [1 - at(left, 0)], ending: "resigned" };
      const winner = scores.findIndex((score) => score >= pieces.goal);
      return winner < 0 ? null : { winners: [winner], ending: "goal" };
    },
    turns: ({ turns }) => turns,
  };
}

const manifest = manifestOf("pig").extend({ goal: z.int().min(1).max(100) });
const PLAYOUTS = { easy: 2, medium: 10, hard: 50 };

export const pig: Game<Pig> = {
  id: "pig",
  title: "Pig",
  summary: "Roll on, or bank what you have.",
  playerCounts: [2],
  suggestedPlayers: 2,
  stateVersion: 1,
  rulesVersion: 1,
  options: {},
  action: z.strictObject({ type: z.enum(["roll", "bank"]) }),
  events: { rolled: { reveals: true, showFor: 600 }, banked: { reveals: false, showFor: 400 } },
  describe: ({ type, amount }) => (type === "rolled" ? `The die shows ${amount}.` : `${amount} is banked.`),
  readEdition(files) {
    const reader = new EditionReader(files);
    return reader.finish({ goal: reader.manifest(manifest).goal });
  },
  editionFormat: { manifest, optionalFiles: [], phrases: {}, printedCounts: () => [] },
  load: (edition) => Promise.resolve(rulesFor(edition)),
  bot: (level, rules) => (level === "random" ? randomBot() : flatBot(rules, PLAYOUTS[level])),
  hint(prompt, rules) {
    const action = flatBot(rules, PLAYOUTS.hard).choose(prompt);
    return action && { action, why: "It wins most often when the game is played out." };
  },
  labMeasures: () => ({
    cards: [],
    cardUse: () => null,
    leader: ({ scores }) => soleLeader(scores),
    roles: () => ({}),
    shares: () => ({}),
  }),
};
