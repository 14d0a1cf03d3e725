import type { ExplainedAction, Prompt, Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import { bot } from "./bot.ts";
import { isHit } from "../rules/battle.ts";
import { pendingEffect } from "../rules/cards.ts";
import { progress } from "../rules/challenges.ts";
import { canDrawCard } from "../rules/drawing.ts";
import { HOMETREE, type Pieces, type Place, powerOf, RDA_TO_ATTACK_TREE } from "../rules/pieces.ts";
import { type Action, activeWarrior, type Avatar, rdaOn, type View } from "../rules/state.ts";
import { cardText } from "../text/cards.ts";

function helpsChallenge(view: View, pieces: Pieces, place: Place): string | undefined {
  if (view.challenge === null) return undefined;
  const { name, requirements } = at(pieces.challenges, view.challenge);
  const before = activeWarrior(view);
  const visited = place === HOMETREE ? before.deeds.visited : [...new Set([...before.deeds.visited, place])];
  const after = { ...before, place, deeds: { ...before.deeds, visited } };
  const gains = requirements.some(
    (need) => progress(view, pieces, after, need) > progress(view, pieces, before, need),
  );
  return gains ? `It brings you closer to completing ${name}.` : undefined;
}

function whatPlaceOffers(view: View, place: Place): string {
  if (place === HOMETREE) {
    return view.pool > 0
      ? "Hometree gives Woodsprites, and next turn you can reach any space."
      : "From Hometree you can reach any space next turn.";
  }
  return canDrawCard(view)
    ? "You can draw a card there, and stay in reach of this territory."
    : "It keeps you in reach of this territory.";
}

function whyGo(view: View, pieces: Pieces, place: Place): string {
  if (rdaOn(view, place) > 0) return "You can battle there, and each RDA that you defeat is a point.";
  return helpsChallenge(view, pieces, place) ?? whatPlaceOffers(view, place);
}

function whyChoose(view: View, pieces: Pieces, space: number): string {
  const type = pendingEffect(view, pieces)?.type;
  if (type === "go") return whyGo(view, pieces, space);
  if (type === "defeat") return "Each RDA that you defeat is a point.";
  if (type === "lure") return "It brings RDA to where you can battle them.";
  if (type === "remove") return "It takes RDA off the board before they can attack the Tree of Souls.";
  return rdaOn(view, space) === RDA_TO_ATTACK_TREE - 1
    ? "One more RDA there attacks the Tree of Souls, which brings the end nearer."
    : "Of the spaces that the card allows, this one leaves you best placed.";
}

function whyPlay(view: View, pieces: Pieces, card: number): string {
  const kind = at(pieces.cards, card);
  const symbol = powerOf(kind);
  const isNewPower = symbol !== null && !isHit(pieces, activeWarrior(view), symbol);
  if (isNewPower) return `From now on the ${at(pieces.powers, symbol)} face is a hit for you too.`;
  return `It is worth its price, and you keep your action. ${cardText(pieces, kind)}`;
}

function why(view: View, pieces: Pieces, action: Action): string {
  const warrior = activeWarrior(view);
  switch (action.type) {
    case "roll-invasion":
      return "The RDA land first, and then you can see where you are needed.";
    case "move":
      return whyGo(view, pieces, action.to);
    case "choose":
      return whyChoose(view, pieces, action.space);
    case "play":
      return whyPlay(view, pieces, action.card);
    case "battle": {
      const hits = pieces.battleDie.filter((face) => isHit(pieces, warrior, face)).length;
      return `You hit on ${hits} of the die's ${pieces.battleDie.length} faces, and a hit is a point.`;
    }
    case "draw-card":
      return rdaOn(view, warrior.place) > 0
        ? "A new card is worth more to you now than one roll of the battle die."
        : "There is nothing to battle here, and a card may be a Power.";
    case "draw-woodsprites":
      return `Cards are paid for in Woodsprites, and you hold ${count(view.hand.length, "card")}.`;
    case "pass":
      return "There is nothing to draw, and nothing to gain by a battle.";
  }
}

export function hint(
  prompt: Prompt<Avatar>,
  rules: Rules<Avatar>,
  options: Avatar["options"],
  iterations?: number,
): ExplainedAction<Avatar> | null {
  const action = bot("hard", rules, options, iterations).choose(prompt);
  return action && { action, why: why(prompt.view, rules.pieces, action) };
}
