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

type AimedClauses = Record<
  Extract<Effect, { reach: Reach }>["type"],
  Record<Exclude<Reach, number> | "named", string>
>;

/** For each effect that takes aim, its clause for each reach. `land` is a territory that the card names. */
function aimedClauses(amount: number, land: string): AimedClauses {
  const rda = amount === 1 ? "1 RDA" : `up to ${amount} RDA`;
  return {
    go: {
      here: "go to your space",
      territory: "go to a space in your territory",
      anywhere: "go to a space in any territory",
      named: `go to a space in ${land}`,
    },
    defeat: {
      here: `defeat ${rda} here`,
      territory: `defeat ${rda} in your territory`,
      anywhere: `defeat ${rda} anywhere`,
      named: `defeat ${rda} in ${land}`,
    },
    remove: {
      here: `remove ${rda} here, for no points`,
      territory: `remove ${rda} in your territory, for no points`,
      anywhere: `remove ${rda} anywhere, for no points`,
      named: `remove ${rda} in ${land}, for no points`,
    },
    lure: {
      here: `lure ${rda} to you from your space`,
      territory: `lure ${rda} to you from a space in your territory`,
      anywhere: `lure ${rda} to you from any space`,
      named: `lure ${rda} to you from a space in ${land}`,
    },
    drive: {
      here: `drive ${rda} from here to your space`,
      territory: `drive ${rda} from here to a space in your territory`,
      anywhere: `drive ${rda} from here to any space`,
      named: `drive ${rda} from here to a space in ${land}`,
    },
    place: {
      here: `add ${amount} RDA to your space`,
      territory: `add ${amount} RDA to a space in your territory`,
      anywhere: `add ${amount} RDA to any space`,
      named: `add ${amount} RDA to a space in ${land}`,
    },
  };
}

export function faceName(pieces: Pieces, face: BattleFace): string {
  if (typeof face === "number") return capitalised(at(pieces.powers, face));
  return face === "rda" ? "RDA" : "Explosion";
}

export function effectText(pieces: Pieces, effect: Effect): string {
  if ("reach" in effect) {
    const { type, reach } = effect;
    const amount = "amount" in effect ? effect.amount : 0;
    if (typeof reach === "string") return aimedClauses(amount, "")[type][reach];
    return aimedClauses(amount, at(pieces.territories, reach).name)[type].named;
  }
  switch (effect.type) {
    case "power":
      return `from now on, each ${faceName(pieces, effect.symbol)} you roll is a hit`;
    case "manual":
      return effect.text.replace(/\.$/, "");
    case "go-home":
      return "go to Hometree";
    case "battle":
      return "battle";
    case "second-die":
      return "roll two dice in your next battle this turn";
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
      return `if you are in ${at(pieces.territories, effect.territory).name}`;
    case "if-home":
      return "if you are on Hometree";
  }
}

/** One sentence for each effect. The effects after a condition join its sentence, since they depend on it. */
export function cardText(pieces: Pieces, { effects }: TerritoryCard): string {
  if (effects[0]?.type === "manual") return effects[0].text;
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
    case "manual":
      return requirement.text.replace(/\.$/, "");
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
  if (requirements[0]?.type === "manual") return requirements[0].text;
  return requirements.map((requirement) => `${requirementText(pieces, requirement)}.`).join(" ");
}
