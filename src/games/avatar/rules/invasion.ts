import { completeChallenges } from "./challenges.ts";
import { DESTRUCTION_PIECES, RDA_TO_ATTACK_TREE } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { type RuleContext, rdaOn } from "./state.ts";
import { endGame, winnersIfTreeFalls } from "./winning.ts";

function attackTreeOfSouls(context: RuleContext, space: number): void {
  const { state } = context;
  emit(context, { type: "tree-attacked", space, destruction: state.destruction + 1 });
  if (state.destruction === DESTRUCTION_PIECES) endGame(context, winnersIfTreeFalls(state), "tree-destroyed");
}

/** Places tokens one at a time, from the pile or else from another space. Each may complete an Avatar card. */
export function placeRda(
  context: RuleContext,
  space: number,
  amount: number,
  from: number | null = null,
): void {
  const { state } = context;
  for (let placed = 0; placed < amount && state.outcome === null; placed++) {
    emit(context, { type: "rda-landed", space, from });
    if (rdaOn(state, space) === RDA_TO_ATTACK_TREE) attackTreeOfSouls(context, space);
    else completeChallenges(context);
  }
}

export function invade(context: RuleContext, rolls: number): void {
  const { state, pieces, step } = context;
  for (let rolled = 0; rolled < rolls && state.outcome === null; rolled++) {
    const space = step.chance.pick(pieces.invasionDie);
    emit(context, { type: "invasion-rolled", seat: state.active, space });
    placeRda(context, space, 1);
  }
}
