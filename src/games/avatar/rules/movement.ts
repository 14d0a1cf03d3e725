import { range } from "../../../engine/lists.ts";
import { note } from "./challenges.ts";
import { HOMETREE, type Pieces, type Place, type Reach, territoryOf } from "./pieces.ts";
import { activeWarrior, type Play, type Scene } from "./state.ts";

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
export function destinations(scene: Scene, pieces: Pieces): Place[] {
  const { place } = activeWarrior(scene);
  const reach = place === HOMETREE && scene.startedOnHometree ? "anywhere" : "territory";
  return [...spacesWithin(pieces, place, reach), HOMETREE];
}

export function movePawn({ state, turn }: Play, to: Place): void {
  const warrior = activeWarrior(state);
  const seat = state.active;
  turn.emit(to === warrior.place ? { type: "stayed", seat, place: to } : { type: "moved", seat, to });
  warrior.place = to;
  if (to !== HOMETREE) note(warrior.deeds.visited, to);
}
