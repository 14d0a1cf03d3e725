import { battle, defeatRda } from "./battle.ts";
import { canDrawCard, drawCard, drawWoodsprites } from "./drawing.ts";
import { invade, placeRda } from "./invasion.ts";
import { movePawn, spacesWithin } from "./movement.ts";
import { type Effect, HOMETREE, type Pieces, type Place, type Reach, territoryOf } from "./pieces.ts";
import { activeWarrior, type Play, rdaOn, type Scene } from "./state.ts";
import { leaders } from "./winning.ts";

function held(scene: Scene, spaces: number[]): number[] {
  return spaces.filter((space) => rdaOn(scene, space) > 0);
}

function elsewhere(pieces: Pieces, place: Place, reach: Reach): number[] {
  return spacesWithin(pieces, place, reach).filter((space) => space !== place);
}

/** The spaces that an effect can be aimed at now, or `null` if it takes no aim. */
export function targets(scene: Scene, pieces: Pieces, effect: Effect): number[] | null {
  const { place } = activeWarrior(scene);
  switch (effect.type) {
    case "go":
      return elsewhere(pieces, place, effect.reach);
    case "defeat":
    case "remove":
      return held(scene, spacesWithin(pieces, place, effect.reach));
    case "lure":
      return place === HOMETREE ? [] : held(scene, elsewhere(pieces, place, effect.reach));
    case "drive":
      return rdaOn(scene, place) > 0 ? elsewhere(pieces, place, effect.reach) : [];
    case "place":
      return spacesWithin(pieces, place, effect.reach);
    case "reinforce": {
      const tallest = Math.max(...scene.rda);
      return spacesWithin(pieces, place, "anywhere").filter((space) => rdaOn(scene, space) === tallest);
    }
    default:
      return null;
  }
}

function unless(possible: boolean, reason: string): string | undefined {
  return possible ? undefined : reason;
}

/** Why an effect cannot happen now, if it cannot. */
export function obstacle(scene: Scene, pieces: Pieces, effect: Effect): string | undefined {
  const { place } = activeWarrior(scene);
  switch (effect.type) {
    case "battle":
      return unless(rdaOn(scene, place) > 0, "there is no RDA on your space");
    case "second-die":
      return unless(!scene.secondDie, "you already have the second die");
    case "go-home":
      return unless(place !== HOMETREE, "you are already on Hometree");
    case "gain":
      return unless(scene.pool > 0, "the Woodsprite pool is empty");
    case "draw":
      return unless(canDrawCard(scene), "there is no card left to draw");
    case "if-rda":
      return unless(rdaOn(scene, place) >= effect.amount, `it needs ${effect.amount} RDA on your space`);
    case "if-destruction":
      return unless(scene.destruction >= effect.amount, "the Tree of Souls is not hurt enough");
    case "if-trailing":
      return unless(!leaders(scene).includes(scene.active), "nobody has more points than you");
    case "if-in":
      return unless(territoryOf(pieces, place) === effect.territory, "you are not in its territory");
    case "if-home":
      return unless(place === HOMETREE, "you are not on Hometree");
    default:
      if (targets(scene, pieces, effect)?.length !== 0) return undefined;
      if (place === HOMETREE && effect.type !== "remove" && effect.type !== "defeat") {
        return "you are not in a territory";
      }
      return effect.type === "go" ? "there is nowhere to go" : "it has no RDA in reach";
  }
}

export function isCondition({ type }: Effect): boolean {
  return type.startsWith("if-");
}

/** `target` is the space that was chosen, for an effect that takes aim. */
export function actOut(play: Play, effect: Effect, target: Place): void {
  const { state, turn } = play;
  const { place } = activeWarrior(state);
  switch (effect.type) {
    case "go":
      return movePawn(play, target);
    case "go-home":
      return movePawn(play, HOMETREE);
    case "battle":
      return battle(play);
    case "second-die":
      state.secondDie = true;
      return turn.emit({ type: "second-die-granted", seat: state.active });
    case "defeat":
      return defeatRda(play, target, effect.amount);
    case "remove": {
      const amount = Math.min(effect.amount, rdaOn(state, target));
      state.rda[target] = rdaOn(state, target) - amount;
      return turn.emit({ type: "rda-removed", seat: state.active, space: target, amount });
    }
    case "lure":
      return placeRda(play, place, Math.min(effect.amount, rdaOn(state, target)), target);
    case "drive":
      return placeRda(play, target, Math.min(effect.amount, rdaOn(state, place)), place);
    case "place":
    case "reinforce":
      return placeRda(play, target, effect.amount);
    case "invade":
      return invade(play, effect.amount);
    case "gain":
      return drawWoodsprites(play, effect.amount);
    case "draw":
      for (let drawn = 0; drawn < effect.amount; drawn++) drawCard(play);
      return;
    case "power":
    case "if-rda":
    case "if-destruction":
    case "if-trailing":
    case "if-in":
    case "if-home":
      return;
  }
}
