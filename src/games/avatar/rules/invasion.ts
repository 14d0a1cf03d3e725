import { completeChallenges } from "./challenges.ts";
import { DESTRUCTION_PIECES, RDA_TO_ATTACK_TREE } from "./pieces.ts";
import { type Play, rdaOn } from "./state.ts";
import { endGame, winnersIfTreeFalls } from "./winning.ts";

function attackTreeOfSouls(play: Play, space: number): void {
  const { state, turn } = play;
  state.rda[space] = 0;
  state.destruction += 1;
  turn.emit({ type: "tree-attacked", space, destruction: state.destruction });
  if (state.destruction === DESTRUCTION_PIECES) endGame(play, winnersIfTreeFalls(state), "tree-destroyed");
}

/** Places tokens one at a time, from the pile or else from another space. Each may complete an Avatar card. */
export function placeRda(play: Play, space: number, amount: number, from: number | null = null): void {
  const { state, turn } = play;
  for (let placed = 0; placed < amount && state.outcome === null; placed++) {
    if (from !== null) state.rda[from] = rdaOn(state, from) - 1;
    state.rda[space] = rdaOn(state, space) + 1;
    turn.emit({ type: "rda-landed", space, from });
    if (state.rda[space] === RDA_TO_ATTACK_TREE) attackTreeOfSouls(play, space);
    else completeChallenges(play);
  }
}

export function invade(play: Play, rolls: number): void {
  const { state, pieces, turn } = play;
  for (let rolled = 0; rolled < rolls && state.outcome === null; rolled++) {
    const space = turn.chance.pick(pieces.invasionDie);
    turn.emit({ type: "invasion-rolled", seat: state.active, space });
    placeRda(play, space, 1);
  }
}
