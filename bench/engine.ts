import type { SearchGuide } from "../src/bots/search-guide.ts";
import { search } from "../src/bots/search.ts";
import { builtInEdition } from "../src/editions/folder.ts";
import { quickChance } from "../src/engine/chance.ts";
import type { GameTypes } from "../src/engine/game.ts";
import { at, range, sum } from "../src/engine/lists.ts";
import { loadGame } from "../src/engine/load.ts";
import { Match } from "../src/engine/match.ts";
import { avatar } from "../src/games/avatar/index.ts";

export const PLAYERS = 3;
export const GAMES = 20;
export const PLAYOUT_DEPTH = 50;
const ITERATIONS = 1000;

/** Does some work, and answers how many moves or iterations that was. */
export type Work = () => number | Promise<number>;

const loaded = await loadGame(avatar, builtInEdition(avatar.id), PLAYERS);

/** Plays seeded games again, from the deal to the end. Each move is parsed, checked, applied and kept. */
export function checkedMoves(): Work {
  const chance = quickChance(1);
  const games = range(GAMES).map((seed) => {
    const match = new Match(loaded, { seed });
    while (match.outcome() === null) {
      const seat = at(match.waitingOn(), 0);
      match.act(seat, chance.pick(match.moves(seat)).action);
    }
    return match.history.flatMap(({ step: { input } }) => (input.kind === "action" ? [input] : []));
  });
  return () => {
    games.forEach((moves, seed) => {
      const match = new Match(loaded, { seed });
      for (const { seat, action } of moves) match.act(seat, action);
    });
    return sum(games.map(({ length }) => length));
  };
}

/** Searches the first choice of a game as the peer does: every action, random playouts, no evaluation. */
export function searchIterations(): Work {
  const match = new Match(loaded, { seed: 1 });
  const seat = at(match.waitingOn(), 0);
  match.act(seat, { type: "roll-invasion" });
  let iterations = 0;
  const guide: SearchGuide<GameTypes> = {
    // The search copies a world once for each iteration.
    rules: { ...loaded.rules, copy: (state) => (iterations++, loaded.rules.copy(state)) },
    candidates: ({ actions }) => actions.map((action) => ({ action, estimate: 1 / PLAYERS })),
    rolloutAction: ({ actions, chance }) => chance.pick(actions),
    // The peer takes a step to its new node before it plays out. Ours takes two.
    isHorizon: (_state, _turns, steps) => steps >= 2 + PLAYOUT_DEPTH,
    winChances: () => range(PLAYERS).map(() => 1 / PLAYERS),
    estimateWeight: 0,
  };
  return () => {
    iterations = 0;
    const prompt = match.referee.prompt(match.position, seat);
    if (prompt) search(guide, prompt, ITERATIONS);
    return iterations;
  };
}
