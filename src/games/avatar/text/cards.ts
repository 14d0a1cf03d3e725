import { at } from "../../../engine/lists.ts";
import { capitalised, count } from "../../../engine/words.ts";
import { isCondition } from "../rules/effects.ts";
import type {
  BattleFace,
  Challenge,
  Effect,
  Pieces,
  Reach,
  Requirement,
  TerritoryCard,
} from "../rules/pieces.ts";

function where(pieces: Pieces, reach: Reach): string {
  if (typeof reach === "number") return `in ${at(pieces.territories, reach).name}`;
  return reach === "territory" ? "in your territory" : reach;
}

function spaceIn(pieces: Pieces, reach: Reach): string {
  if (reach === "here") return "your space";
  return reach === "anywhere" ? "any space" : `a space ${where(pieces, reach)}`;
}

function upTo(amount: number): string {
  return amount === 1 ? "1 RDA" : `up to ${amount} RDA`;
}

export function faceName(pieces: Pieces, face: BattleFace): string {
  if (typeof face === "number") return capitalised(at(pieces.powers, face));
  return face === "rda" ? "RDA" : "Explosion";
}

export function effectText(pieces: Pieces, effect: Effect): string {
  switch (effect.type) {
    case "power":
      return `from now on, each ${faceName(pieces, effect.symbol)} you roll is a hit`;
    case "go":
      return `go to ${effect.reach === "anywhere" ? "a space in any territory" : spaceIn(pieces, effect.reach)}`;
    case "go-home":
      return "go to Hometree";
    case "battle":
      return "battle";
    case "second-die":
      return "roll two dice in your next battle this turn";
    case "defeat":
      return `defeat ${upTo(effect.amount)} ${where(pieces, effect.reach)}`;
    case "remove":
      return `remove ${upTo(effect.amount)} ${where(pieces, effect.reach)}, for no points`;
    case "lure":
      return `lure ${upTo(effect.amount)} to you from ${spaceIn(pieces, effect.reach)}`;
    case "drive":
      return `drive ${upTo(effect.amount)} from here to ${spaceIn(pieces, effect.reach)}`;
    case "place":
      return `add ${effect.amount} RDA to ${spaceIn(pieces, effect.reach)}`;
    case "reinforce":
      return `add ${effect.amount} RDA to the tallest stack`;
    case "invade":
      return `roll ${count(effect.amount, "more invasion")}`;
    case "gain":
      return `gain ${count(effect.amount, "Woodsprite")}`;
    case "draw":
      return `draw ${count(effect.amount, "card")}`;
    case "if-rda":
      return `if ${effect.amount} or more RDA are here`;
    case "if-destruction":
      return `if the Tree has ${effect.amount} or more destruction pieces`;
    case "if-trailing":
      return "if someone has more points";
    case "if-in":
      return `if you are ${where(pieces, effect.territory)}`;
    case "if-home":
      return "if you are on Hometree";
  }
}

/** A sentence an effect, but all that hangs on a condition stays in that condition's sentence. */
export function cardText(pieces: Pieces, { effects }: TerritoryCard): string {
  const clauses = effects.map((effect, index) => {
    const words = effectText(pieces, effect);
    if (!effects.slice(0, index).some(isCondition)) return `${index > 0 ? ". " : ""}${capitalised(words)}`;
    return `${isCondition(at(effects, index - 1)) ? "," : ", then"} ${words}`;
  });
  return `${clauses.join("")}.`;
}

export function requirementText(pieces: Pieces, requirement: Requirement): string {
  const { amount } = requirement;
  const territories = count(amount, "territory", "territories");
  switch (requirement.type) {
    case "defeat":
      return `Defeat ${amount} RDA`;
    case "defeat-in":
      return `Defeat ${amount} RDA in ${at(pieces.territories, requirement.territory).name}`;
    case "defeat-from-stack":
      return `Defeat an RDA in a stack of ${amount}`;
    case "battle-widely":
      return `Battle in ${territories}`;
    case "visit-spaces":
      return `Visit ${count(amount, "territory space")}`;
    case "visit-territories":
      return `Visit ${territories}`;
    case "play":
      return `Play ${count(amount, "card")}`;
    case "stand-in":
      return `Stand in ${at(pieces.territories, requirement.territory).name}`;
    case "stand-home":
      return "Stand on Hometree";
    case "stand-with-rda":
      return `Stand with ${amount} RDA`;
    case "pay":
      return `Pay ${count(amount, "Woodsprite")}`;
    case "show-woodsprites":
      return `Hold ${count(amount, "Woodsprite")} (you keep them)`;
    case "show-cards":
      return `Hold ${count(amount, "card")} (you keep them)`;
    case "show-powers":
      return `Have ${count(amount, "Power", "different Powers")} in play`;
  }
}

export function challengeText(pieces: Pieces, { requirements }: Challenge): string {
  return requirements.map((requirement) => `${requirementText(pieces, requirement)}.`).join(" ");
}
