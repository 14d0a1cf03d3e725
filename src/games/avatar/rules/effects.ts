import type { Obstacle } from "../text/refusals.ts";
import { battle, defeatRda } from "./battle.ts";
import { canDrawCard, drawCard, drawWoodsprites } from "./drawing.ts";
import { invade, placeRda } from "./invasion.ts";
import { movePawn, spacesWithin } from "./movement.ts";
import { type Effect, HOMETREE, type Pieces, type Place, type Reach, territoryOf } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { activeWarrior, type RuleContext, rdaOn, type PublicState } from "./state.ts";
import { leaders } from "./winning.ts";

function withRda(state: PublicState, spaces: number[]): number[] {
  return spaces.filter((space) => rdaOn(state, space) > 0);
}

function elsewhere(pieces: Pieces, place: Place, reach: Reach): number[] {
  return spacesWithin(pieces, place, reach).filter((space) => space !== place);
}

/** The spaces that an effect can be aimed at now, or `null` if it takes no aim. */
export function targets(state: PublicState, pieces: Pieces, effect: Effect): number[] | null {
  const { place } = activeWarrior(state);
  switch (effect.type) {
    case "go":
      return elsewhere(pieces, place, effect.reach);
    case "defeat":
    case "remove":
      return withRda(state, spacesWithin(pieces, place, effect.reach));
    case "lure":
      return place === HOMETREE ? [] : withRda(state, elsewhere(pieces, place, effect.reach));
    case "drive":
      return rdaOn(state, place) > 0 ? elsewhere(pieces, place, effect.reach) : [];
    case "place":
      return spacesWithin(pieces, place, effect.reach);
    case "reinforce": {
      const tallest = Math.max(...state.rda);
      return spacesWithin(pieces, place, "anywhere").filter((space) => rdaOn(state, space) === tallest);
    }
    default:
      return null;
  }
}

function unless(possible: boolean, reason: Obstacle): Obstacle | undefined {
  return possible ? undefined : reason;
}

/** Why an effect cannot happen now, if it cannot. */
export function obstacle(state: PublicState, pieces: Pieces, effect: Effect): Obstacle | undefined {
  const { place } = activeWarrior(state);
  switch (effect.type) {
    case "battle":
      return unless(rdaOn(state, place) > 0, "noRdaHere");
    case "second-die":
      return unless(!state.secondDie, "hasSecondDie");
    case "go-home":
      return unless(place !== HOMETREE, "onHometree");
    case "gain":
      return unless(state.pool > 0, "poolEmpty");
    case "draw":
      return unless(canDrawCard(state), "noCardLeft");
    case "if-rda":
      return unless(rdaOn(state, place) >= effect.amount, "tooFewRda");
    case "if-destruction":
      return unless(state.destruction >= effect.amount, "treeTooHealthy");
    case "if-trailing":
      return unless(!leaders(state).includes(state.active), "notTrailing");
    case "if-in":
      return unless(territoryOf(pieces, place) === effect.territory, "otherTerritory");
    case "if-home":
      return unless(place === HOMETREE, "notOnHometree");
    default:
      if (targets(state, pieces, effect)?.length !== 0) return undefined;
      if (place === HOMETREE && effect.type !== "remove" && effect.type !== "defeat") {
        return "notInTerritory";
      }
      return effect.type === "go" ? "nowhereToGo" : "noRdaInReach";
  }
}

export function isCondition({ type }: Effect): boolean {
  return type.startsWith("if-");
}

/** `target` is the space that was chosen, for an effect that takes aim. */
export function actOut(context: RuleContext, effect: Effect, target: Place): void {
  const { state } = context;
  const { place } = activeWarrior(state);
  switch (effect.type) {
    case "go":
      return movePawn(context, target);
    case "go-home":
      return movePawn(context, HOMETREE);
    case "battle":
      return battle(context);
    case "second-die":
      return emit(context, { type: "second-die-granted", seat: state.active });
    case "defeat":
      return defeatRda(context, target, effect.amount);
    case "remove": {
      const amount = Math.min(effect.amount, rdaOn(state, target));
      return emit(context, { type: "rda-removed", seat: state.active, space: target, amount });
    }
    case "lure":
      return placeRda(context, place, Math.min(effect.amount, rdaOn(state, target)), target);
    case "drive":
      return placeRda(context, target, Math.min(effect.amount, rdaOn(state, place)), place);
    case "place":
    case "reinforce":
      return placeRda(context, target, effect.amount);
    case "invade":
      return invade(context, effect.amount);
    case "gain":
      return drawWoodsprites(context, effect.amount);
    case "draw":
      for (let drawn = 0; drawn < effect.amount; drawn++) drawCard(context);
      return;
    case "power":
    case "manual":
    case "if-rda":
    case "if-destruction":
    case "if-trailing":
    case "if-in":
    case "if-home":
      return;
  }
}
