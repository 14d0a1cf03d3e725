import { HOMETREE, type Pieces, type Place, type Reach, territoryOf } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { activeWarrior, type PublicState, type RuleContext } from "./state.ts";

export function spacesWithin(pieces: Pieces, place: Place, reach: Reach): number[] {
  if (reach === "here") return place === HOMETREE ? [] : [place];
  const territory = reach === "territory" ? territoryOf(pieces, place) : reach;
  const spaces: number[] = [];
  for (let space = 0; space < pieces.spaces.length; space++) {
    if (territory === "anywhere" || pieces.spaces[space]?.territory === territory) spaces.push(space);
  }
  return spaces;
}

/** Where the active player may end the Movement step, staying put included. */
export function destinations(state: PublicState, pieces: Pieces): Place[] {
  const { place } = activeWarrior(state);
  const reach = place === HOMETREE && state.startedOnHometree ? "anywhere" : "territory";
  const places = spacesWithin(pieces, place, reach);
  places.push(HOMETREE);
  return places;
}

export function movePawn(context: RuleContext, to: Place): void {
  const seat = context.state.active;
  const { place } = activeWarrior(context.state);
  emit(context, to === place ? { type: "stayed", seat, place } : { type: "moved", seat, to });
}
