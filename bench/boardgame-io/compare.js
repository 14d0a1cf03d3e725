// Our engine beside boardgame.io, both running the same Avatar rules: npm run bench
import { MCTSBot } from "boardgame.io/dist/cjs/ai.js";
import { CreateGameReducer, InitializeGame } from "boardgame.io/dist/cjs/internal.js";
import { quickChance } from "../../src/engine/chance.ts";
import { range, sum } from "../../src/engine/lists.ts";
import { checkedMoves, GAMES, PLAYERS, PLAYOUT_DEPTH, searchIterations } from "../engine.ts";
import { compare } from "../interleave.ts";
import { actionsIn, avatarGame } from "./avatar.js";

// Otherwise it checks after each move that the state can be serialised.
process.env.NODE_ENV = "production";

/** It works in chunks of 25. */
const ITERATIONS = 50;
const reduce = CreateGameReducer({ game: avatarGame });
const deal = (seed) => InitializeGame({ game: { ...avatarGame, seed: `game ${seed}` }, numPlayers: PLAYERS });

function moveBy({ ctx }, action) {
  return { type: "MAKE_MOVE", payload: { type: "act", args: [action], playerID: ctx.currentPlayer } };
}

/** Its bare reducer, with no client, store or transport around it. */
function peerMoves() {
  const chance = quickChance(1);
  const games = range(GAMES).map((seed) => {
    const moves = [];
    for (let state = deal(seed); !state.ctx.gameover; state = reduce(state, moves.at(-1))) {
      moves.push(moveBy(state, chance.pick(actionsIn(state.G))));
    }
    return moves;
  });
  return () => {
    const ends = games.map((moves, seed) => moves.reduce((state, move) => reduce(state, move), deal(seed)));
    if (!ends.every(({ ctx }) => ctx.gameover)) throw new Error("A game went differently the second time");
    return sum(games.map(({ length }) => length));
  };
}

function peerIterations() {
  const dealt = deal(1);
  const state = reduce(dealt, moveBy(dealt, { type: "roll-invasion" }));
  const { enumerate } = avatarGame.ai;
  const bot = new MCTSBot({
    game: avatarGame,
    enumerate,
    iterations: ITERATIONS,
    playoutDepth: PLAYOUT_DEPTH,
    seed: 1,
  });
  return async () => (await bot.play(state, state.ctx.currentPlayer)).metadata.visits;
}

console.table({
  "checked moves a second": await compare(checkedMoves(), peerMoves()),
  "search iterations a second": await compare(searchIterations(), peerIterations()),
});
