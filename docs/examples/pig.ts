import { z } from "zod";
import { defineGame } from "../../src/engine/define-game.ts";
import { at } from "../../src/engine/lists.ts";

const GOAL = 50;

export interface Pig {
  state: { scores: number[]; pot: number; turns: number; winner: number | null };
  view: Pig["state"];
  action: { type: "roll" | "bank" };
  event: { type: "rolled" | "banked"; seat: number; amount: number };
  options: Record<string, never>;
  edition: object;
  pieces: object;
}

function endTurn(state: Pig["state"]): void {
  state.pot = 0;
  state.turns += 1;
}

export const pig = defineGame<Pig>({
  id: "pig",
  title: "Pig",
  summary: `Roll into a pot as often as you dare, then bank it. A 1 loses the pot, and ${GOAL} wins.`,
  playerCounts: [2],
  action: z.strictObject({ type: z.enum(["roll", "bank"]) }),
  events: { rolled: { reveals: true, showFor: 600 }, banked: { reveals: false, showFor: 400 } },
  describe: ({ type, seat, amount }, { players }) =>
    `${at(players, seat).name} ${type === "rolled" ? "rolls" : "banks"} ${amount}.`,
  load: () => ({
    setup: () => ({ scores: [0, 0], pot: 0, turns: 0, winner: null }),
    legalActions: ({ turns }, seat) => (seat === turns % 2 ? [{ type: "bank" }, { type: "roll" }] : []),
    apply(state, seat, { type }, step) {
      if (type === "bank") {
        state.scores[seat] = at(state.scores, seat) + state.pot;
        if (at(state.scores, seat) >= GOAL) state.winner = seat;
        step.emit({ type: "banked", seat, amount: state.pot });
        endTurn(state);
      } else {
        const amount = 1 + step.chance.below(6);
        step.emit({ type: "rolled", seat, amount });
        if (amount === 1) endTurn(state);
        else state.pot += amount;
      }
    },
    // Pig has no secrets, so everyone sees the whole state.
    view: (state) => structuredClone(state),
    resign(state, seat) {
      state.winner = 1 - seat;
    },
    outcome: ({ scores, winner }) =>
      winner === null
        ? null
        : { winners: [winner], ending: at(scores, winner) >= GOAL ? "goal" : "resigned" },
    turnCounter: ({ turns }) => turns,
  }),
});
