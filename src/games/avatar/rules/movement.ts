import { range } from "../../../engine/lists.ts";
import { HOMETREE, type Pieces, type Place, type Reach, territoryOf } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { activeWarrior, type PublicState, type RuleContext } from "./state.ts";

export function spacesWithin(pieces: Pieces, place: Place, reach: Reach): number[] {
  const spaces = range(pieces.spaces.length);
  switch (reach) {
    case "here":
      return place === HOMETREE ? [] : [place];
    case "territory":
      return spaces.filter((space) => territoryOf(pieces, space) === territoryOf(pieces, place));
    case "anywhere":
      return spaces;
    default:
      return spaces.filter((space) => territoryOf(pieces, space) === reach);
  }
}

/** Where the active player may end the Movement step, staying put included. */
export function destinations(state: PublicState, pieces: Pieces): Place[] {
  const { place } = activeWarrior(state);
  const reach = place === HOMETREE && state.startedOnHometree ? "anywhere" : "territory";
  return [...spacesWithin(pieces, place, reach), HOMETREE];
}

export function movePawn(context: RuleContext, to: Place): void {
  const seat = context.state.active;
  const { place } = activeWarrior(context.state);
  emit(context, to === place ? { type: "stayed", seat, place } : { type: "moved", seat, to });
}
