import type { ExplainedAction, Prompt, Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { bot } from "./bot.ts";
import { hitFaces, isHit } from "../rules/battle.ts";
import { pendingEffect } from "../rules/cards.ts";
import { progress } from "../rules/challenges.ts";
import { canDrawCard } from "../rules/drawing.ts";
import { HOMETREE, type Pieces, type Place, powerOf, RDA_TO_ATTACK_TREE } from "../rules/pieces.ts";
import { type Action, activeWarrior, type Avatar, rdaOn, type View } from "../rules/state.ts";
import { cardText } from "../text/cards.ts";
import { HINTS } from "../text/hints.ts";

function helpsChallenge(view: View, pieces: Pieces, place: Place): string | undefined {
  if (view.challenge === null) return undefined;
  const { name, requirements } = at(pieces.challenges, view.challenge);
  const before = activeWarrior(view);
  const visited = place === HOMETREE ? before.deeds.visited : [...new Set([...before.deeds.visited, place])];
  const after = { ...before, place, deeds: { ...before.deeds, visited } };
  const gains = requirements.some(
    (need) => progress(view, pieces, after, need) > progress(view, pieces, before, need),
  );
  return gains ? HINTS.challenge(name) : undefined;
}

function whatPlaceOffers(view: View, place: Place): string {
  if (place === HOMETREE) {
    return view.pool > 0 ? HINTS.hometree : HINTS.hometreeWithEmptyPool;
  }
  return canDrawCard(view) ? HINTS.territory : HINTS.territoryWithEmptyDeck;
}

function whyGo(view: View, pieces: Pieces, place: Place): string {
  if (rdaOn(view, place) > 0) return HINTS.spaceWithRda;
  return helpsChallenge(view, pieces, place) ?? whatPlaceOffers(view, place);
}

function whyChoose(view: View, pieces: Pieces, space: number): string {
  const type = pendingEffect(view, pieces)?.type;
  if (type === "go") return whyGo(view, pieces, space);
  if (type === "defeat") return HINTS.defeat;
  if (type === "lure") return HINTS.lure;
  if (type === "remove") return HINTS.remove;
  return rdaOn(view, space) === RDA_TO_ATTACK_TREE - 1 ? HINTS.attackTree : HINTS.bestSpace;
}

function whyPlay(view: View, pieces: Pieces, card: number): string {
  const kind = at(pieces.cards, card);
  const symbol = powerOf(kind);
  const isNewPower = symbol !== null && !isHit(pieces, activeWarrior(view), symbol);
  if (isNewPower) return HINTS.newPower(at(pieces.powers, symbol));
  return HINTS.playCard(cardText(pieces, kind));
}

function why(view: View, pieces: Pieces, action: Action): string {
  const warrior = activeWarrior(view);
  switch (action.type) {
    case "roll-invasion":
      return HINTS.invasion;
    case "move":
      return whyGo(view, pieces, action.to);
    case "choose":
      return whyChoose(view, pieces, action.space);
    case "play":
      return whyPlay(view, pieces, action.card);
    case "battle":
      return HINTS.battle(hitFaces(pieces, warrior), pieces.battleDie.length);
    case "draw-card":
      return rdaOn(view, warrior.place) > 0 ? HINTS.cardOverBattle : HINTS.card;
    case "draw-woodsprites":
      return HINTS.woodsprites(view.hand.length);
    case "pass":
      return HINTS.pass;
    case "finish":
    case "step":
    case "claim":
      return HINTS.manual;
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
