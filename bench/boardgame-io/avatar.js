import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { builtInEdition } from "../../src/editions/folder.ts";
import { readOptions } from "../../src/engine/options.ts";
import { avatar } from "../../src/games/avatar/index.ts";

const options = readOptions(avatar.options, {}, Math.max(...avatar.playerCounts));
const rules = await avatar.load(
  avatar.readEdition(builtInEdition(avatar.id)),
  options,
  Math.max(...avatar.playerCounts),
);

/** Chance comes from boardgame.io's own plug-in. Events are dropped, as it has nowhere to keep them. */
function turnWith(random) {
  const below = (bound) => random.Die(bound) - 1;
  const chance = {
    below,
    fraction: () => random.Number(),
    pick: (items) => items[below(items.length)],
    shuffled: (items) => random.Shuffle(items),
  };
  return { chance, now: 0, emit() {}, emitSecret() {} };
}

function act({ G, playerID, random, events }, action) {
  const seat = Number(playerID);
  if (rules.check(G, seat, action) !== undefined) return INVALID_MOVE;
  rules.apply(G, seat, action, turnWith(random));
  if (G.active !== seat) events.endTurn();
}

function endIf({ G }) {
  const outcome = rules.outcome(G);
  if (outcome === null) return undefined;
  return outcome.winners.length === 1 ? { winner: String(outcome.winners[0]) } : { draw: true };
}

/** The legal actions of the seat on turn, from a whole state or from that seat's view. */
export function actionsIn(G) {
  const hands = G.hands ?? G.warriors.map(() => G.hand);
  return rules.legalActions({ ...G, hands }, G.active);
}

/** Gamenight's Avatar rules as a boardgame.io game, with the one move `act(action)`. */
export const avatarGame = {
  name: "avatar",
  setup: ({ ctx, random }) =>
    rules.setup(
      Array.from({ length: ctx.numPlayers }, () => ({ bot: false })),
      turnWith(random),
    ),
  moves: { act: { move: act, client: false } },
  turn: { order: { first: ({ G }) => G.active, next: ({ G }) => G.active } },
  endIf,
  playerView: ({ G, playerID }) => rules.view(G, playerID ? Number(playerID) : null),
  ai: {
    enumerate: (G) => rules.legalActions(G, G.active).map((action) => ({ move: "act", args: [action] })),
  },
};
