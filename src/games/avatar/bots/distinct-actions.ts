import { at } from "../../../engine/lists.ts";
import { pendingEffect } from "../rules/cards.ts";
import { HOMETREE, type Pieces } from "../rules/pieces.ts";
import { type Action, activeWarrior, type PublicState, rdaOn } from "../rules/state.ts";

function spaceOf(action: Action): number {
  if (action.type === "move") return action.to;
  return action.type === "choose" ? action.space : HOMETREE;
}

/**
 * Keeps one of the spaces that are alike: in one territory, with as many tokens, and with no other pawn. Where a pawn
 * goes, a space that it has not visited is preferred.
 */
export function distinctActions(state: PublicState, pieces: Pieces, actions: Action[]): Action[] {
  if (state.pending === null && state.phase !== "movement") return actions;
  const mover = activeWarrior(state);
  const movesPawn = (pendingEffect(state, pieces)?.type ?? "go") === "go";
  const kept: Action[] = [];
  const kinds: (number | null)[] = [];
  for (const action of actions) {
    const space = spaceOf(action);
    const isUnique =
      space === HOMETREE || (!movesPawn && state.warriors.some(({ place }) => place === space));
    const kind = isUnique
      ? null
      : rdaOn(state, space) * pieces.spaces.length + at(pieces.spaces, space).territory;
    const twin = kind === null ? -1 : kinds.indexOf(kind);
    if (twin < 0) {
      kept.push(action);
      kinds.push(kind);
    } else if (!mover.deeds.visited.includes(space)) kept[twin] = action;
  }
  return kept;
}
