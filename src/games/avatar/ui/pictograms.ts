import { at } from "../../../engine/lists.ts";
import type { BattleFace, Effect, Requirement } from "../rules/pieces.ts";
import type { IconName } from "./art/Icon.tsx";

const POWERS: IconName[] = ["bow", "wing", "claw"];
const EMBLEMS: IconName[] = ["spiral", "peak", "sun", "drop"];

/** The sign of a territory and of the pawn in its colour. */
export function emblemOf(territory: number): IconName {
  return at(EMBLEMS, territory);
}

export function faceIcon(face: BattleFace): IconName {
  return typeof face === "number" ? at(POWERS, face) : face;
}

const EFFECTS: Record<Exclude<Effect["type"], "power">, IconName> = {
  go: "go",
  "go-home": "home",
  battle: "battle",
  "second-die": "dice",
  defeat: "defeat",
  remove: "remove",
  lure: "lure",
  drive: "drive",
  place: "place",
  reinforce: "reinforce",
  invade: "invasion",
  gain: "woodsprite",
  draw: "card",
  manual: "condition",
  "if-rda": "condition",
  "if-destruction": "condition",
  "if-trailing": "condition",
  "if-in": "condition",
  "if-home": "condition",
};

export function effectIcon(effect: Effect): IconName {
  return effect.type === "power" ? faceIcon(effect.symbol) : EFFECTS[effect.type];
}

/** Whether an effect brings more RDA to the board. */
export function isRisk({ type }: Effect): boolean {
  return type === "invade" || type === "reinforce" || type === "place";
}

export function requirementIcon(requirement: Requirement): IconName {
  switch (requirement.type) {
    case "defeat-in":
    case "stand-in":
      return emblemOf(requirement.territory);
    case "defeat":
    case "defeat-from-stack":
      return "defeat";
    case "battle-widely":
      return "battle";
    case "visit-spaces":
    case "visit-territories":
      return "visit";
    case "play":
    case "show-cards":
      return "card";
    case "pay":
    case "show-woodsprites":
      return "woodsprite";
    case "show-powers":
      return "bow";
    case "stand-with-rda":
      return "rda";
    case "stand-home":
      return "home";
    case "manual":
      return "condition";
  }
}
