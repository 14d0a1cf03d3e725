import type { NamedPlayer, GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, count } from "../../../engine/words.ts";
import { progress, symbolsOf } from "../rules/challenges.ts";
import { type Pieces, placeName } from "../rules/pieces.ts";
import { type Avatar, rdaOn, type PublicState, type View, type Warrior } from "../rules/state.ts";
import { leaders, seatsInPlay, teamPoints } from "../rules/winning.ts";
import { cardText, faceName, requirementText } from "./cards.ts";
import { SUPPLY, TREE, TURN } from "./screen.ts";

/** Who wins if the Tree of Souls falls now, or how the team stands. It comes without a full stop. */
export function stakesText(state: PublicState, players: NamedPlayer[]): string {
  if (state.teamGoal !== null) return `Together: ${teamPoints(state)} of ${state.teamGoal} points`;
  const winners = leaders(state);
  const names = allOf(winners.map((seat) => at(players, seat).name));
  if (winners.length === 1) return `If it falls now, ${names} wins`;
  return winners.length === seatsInPlay(state).length
    ? "If it falls now, everyone ties"
    : `If it falls now, ${names} share the win`;
}

export function warriorText(pieces: Pieces, warrior: Warrior): string {
  if (warrior.resigned) return "Has left the game.";
  const holdings = [
    count(warrior.points, "point"),
    count(warrior.woodsprites, "Woodsprite"),
    count(warrior.handSize, "card"),
  ];
  const powers = allOf(symbolsOf(pieces, warrior).map((symbol) => faceName(pieces, symbol)));
  return `${allOf(holdings)}. Powers: ${powers || "none"}. At ${placeName(pieces, warrior.place)}.`;
}

function rdaByTerritory(view: View, pieces: Pieces): string[] {
  return pieces.territories.map(({ name }, territory) => {
    const stacks = pieces.spaces.flatMap((space, place) =>
      space.territory === territory && rdaOn(view, place) > 0 ? `${rdaOn(view, place)} at ${space.name}` : [],
    );
    return `${name}: ${allOf(stacks) || "none"}.`;
  });
}

function challengeProgress(view: View, { pieces, players }: GameContext<Avatar>): string[] {
  if (view.challenge === null) return ["None is face up."];
  const { name, requirements } = at(pieces.challenges, view.challenge);
  const parts = requirements.map((requirement) => {
    const done = players.filter(
      (_, seat) => progress(view, pieces, at(view.warriors, seat), requirement) === 1,
    );
    return `${requirementText(pieces, requirement)}: met by ${allOf(done.map((player) => player.name)) || "nobody"}.`;
  });
  return [`${name}.`, ...parts];
}

export function inWords(view: View, context: GameContext<Avatar>): { topic: string; sentences: string[] }[] {
  const { pieces, players } = context;
  const hand = view.hand.map((index) => {
    const card = at(pieces.cards, index);
    return `${card.name}, for ${count(card.cost, "Woodsprite")}. ${cardText(pieces, card)}`;
  });
  return [
    { topic: "Turn", sentences: [TURN.atStep[view.phase](at(players, view.active).name)] },
    ...(hand.length > 0 ? [{ topic: "Your hand", sentences: hand }] : []),
    { topic: "RDA", sentences: rdaByTerritory(view, pieces) },
    {
      topic: "Tree of Souls",
      sentences: [TREE.burning(view.destruction), `${stakesText(view, players)}.`],
    },
    { topic: "Avatar card", sentences: challengeProgress(view, context) },
    {
      topic: "Players",
      sentences: view.warriors.map(
        (warrior, seat) => `${at(players, seat).name}: ${warriorText(pieces, warrior)}`,
      ),
    },
    {
      topic: "Supply",
      sentences: [SUPPLY.stock(view.pool, view.deckSize)],
    },
  ];
}
