import { z } from "zod";
import { randomBot } from "./random-bot.ts";

const GOAL = 10;
export const CUE_EVERY = 10_000;

/** The next seat whose player has not resigned. */
function after(state, seat) {
  const next = (seat + 1) % state.scores.length;
  return state.resigned?.includes(next) ? after(state, next) : next;
}

function rulesFor({ step }, { race }) {
  const legalActions = ({ turn }, seat) =>
    seat === turn ? ["add", "roll", "peek", "pass"].map((type) => ({ type })) : [{ type: "wave" }];
  const clock = {
    nextCue: ({ cues }) => (cues + 1) * CUE_EVERY,
    applyCue: (state, turn) => turn.emit({ type: "cue", number: ++state.cues, at: turn.now }),
    botActsAt: ({ turnAt }) => turnAt + 1000,
    deadline: ({ turnAt }) => turnAt + 25_000,
    pausable: false,
  };
  return {
    pieces: { step },
    setup: (players, { chance }) => ({
      turn: 0,
      turnAt: 0,
      cues: 0,
      scores: players.map(() => 0),
      secrets: players.map(() => `secret-${chance.below(1e9)}`),
      winner: null,
    }),
    legalActions,
    waitingOn: ({ turn }) => [turn],
    check: (state, seat, { type }) =>
      legalActions(state, seat).some((action) => action.type === type) ? undefined : "It is not your turn.",
    apply(state, seat, { type }, turn) {
      if (type === "add") state.scores[seat] += step;
      if (type === "roll") state.scores[seat] += turn.chance.below(2);
      if (type === "peek")
        turn.emitSecret(seat, { type: "peeked", secret: state.secrets[seat] }, { type: "peeked" });
      else turn.emit({ type: "did", what: type });
      if (type === "pass") Object.assign(state, { turn: after(state, seat), turnAt: turn.now });
      if (state.scores[seat] >= GOAL) state.winner = seat;
    },
    view: ({ turn, scores, cues, secrets }, viewer) => ({
      turn,
      scores,
      cues,
      secret: secrets[viewer] ?? null,
    }),
    copy: structuredClone,
    label: (_state, _seat, { type }) => type,
    defaultAction: () => ({ type: "pass" }),
    resign(state, seat) {
      state.resigned = [...(state.resigned ?? []), seat];
      const next = after(state, seat);
      if (state.turn === seat) state.turn = next;
      if (after(state, next) === next) state.winner = next;
    },
    outcome: ({ winner }) => (winner === null ? null : { winners: [winner], ending: "goal" }),
    turnCounter: () => 0,
    clock: race ? clock : undefined,
  };
}

const choices = (...values) => values.map((value) => ({ value, label: String(value) }));

/** The smallest game that has chance, a secret, play out of turn and, with `race`, a wall clock. */
export const tally = {
  id: "tally",
  title: "Tally",
  playerCounts: [2, 4],
  stateVersion: 1,
  rulesVersion: 1,
  options: {
    race: { choices: choices(false, true), default: false },
    help: { choices: choices("some", "none"), default: "some", perSeat: true },
  },
  action: z.strictObject({ type: z.enum(["add", "roll", "peek", "pass", "wave"]) }),
  events: {
    did: { reveals: false, showFor: 1000 },
    peeked: { reveals: true, showFor: 0 },
    cue: { reveals: true, showFor: 0 },
  },
  describe: ({ type }) => type,
  readEdition: (files) => ({ step: Number(files.step) }),
  load: async (edition, options) => rulesFor(edition, options),
  bot: (level) =>
    level === "random" ? randomBot() : { choose: ({ mustAct }) => (mustAct ? { type: "pass" } : null) },
};
