import type { Outcome, Seat, GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, count, withTitle } from "../../../engine/words.ts";
import { DESTRUCTION_PIECES, placeName } from "../rules/pieces.ts";
import type { Avatar, Event } from "../rules/state.ts";
import { cardText, challengeText, faceName } from "./cards.ts";

/** It names no score, as one roll can take a player or a team past the goal. */
export function endingText({ winners, ending }: Outcome, { players, options }: GameContext<Avatar>): string {
  if (options.together) {
    if (ending === "points")
      return "Together the warriors score the points they need, and drive out the RDA.";
    return ending === "resigned"
      ? "Every warrior has left."
      : "The Tree of Souls has fallen, and the RDA win.";
  }
  const names = allOf(winners.map((seat) => at(players, seat).name));
  if (ending === "points") return `${names} scores the winning point and drives out the RDA.`;
  if (ending === "resigned") return `${names} is the last warrior left, and wins.`;
  return winners.length > 1
    ? `The Tree of Souls has fallen. ${names} share the win on points.`
    : `The Tree of Souls has fallen. ${names} wins on points.`;
}

export function describe(event: Event, context: GameContext<Avatar>): string | null {
  const { pieces, players } = context;
  const who = (seat: Seat): string => at(players, seat).name;
  const where = (place: number): string => placeName(pieces, place);
  switch (event.type) {
    case "first-player-rolled":
      return `The die shows ${at(pieces.territories, event.seat).name}, so ${who(event.seat)} starts.`;
    case "turn-began":
      return null;
    case "invasion-rolled":
      return `${who(event.seat)} rolls an invasion at ${where(event.space)}.`;
    case "rda-landed":
      return event.from === null
        ? `An RDA token lands on ${where(event.space)}.`
        : `An RDA token moves from ${where(event.from)} to ${where(event.space)}.`;
    case "tree-attacked":
      return `Four RDA at ${where(event.space)} attack the Tree of Souls: ${event.destruction} of ${DESTRUCTION_PIECES} pieces burn.`;
    case "moved":
      return `${who(event.seat)} moves to ${where(event.to)}.`;
    case "stayed":
      return `${who(event.seat)} stays at ${where(event.place)}.`;
    case "battle-rolled": {
      const faces = allOf(event.faces.map((face) => faceName(pieces, face)));
      const name = who(event.seat);
      if (event.hits > 0) return `${name} battles and rolls ${faces}: ${count(event.hits, "hit")}.`;
      return event.faces.includes("rda")
        ? `${name} battles and rolls ${faces}: more RDA arrive.`
        : `${name} battles and rolls ${faces}: a miss without that Power.`;
    }
    case "rda-defeated":
      return `${who(event.seat)} defeats ${event.amount} RDA at ${where(event.space)} for ${count(event.amount, "point")}.`;
    case "rda-removed":
      return `${who(event.seat)} removes ${event.amount} RDA from ${where(event.space)}, for no points.`;
    case "card-drawn":
      return event.card === null
        ? `${who(event.seat)} draws a card.`
        : `${who(event.seat)} draws ${at(pieces.cards, event.card).name}.`;
    case "deck-reshuffled":
      return `The discards are shuffled into a new deck of ${event.size}.`;
    case "woodsprites-drawn":
      return `${who(event.seat)} draws ${count(event.amount, "Woodsprite")}.`;
    case "card-played": {
      const card = at(pieces.cards, event.card);
      return `${who(event.seat)} plays ${withTitle(card.name, cardText(pieces, card))}`;
    }
    case "step-chosen":
      return `${who(event.seat)} carries out the card: ${event.words}`;
    case "second-die-granted":
      return `${who(event.seat)} takes the second battle die.`;
    case "challenge-revealed": {
      const card = at(pieces.challenges, event.challenge);
      return `New Avatar card, ${card.name}: ${challengeText(pieces, card)}`;
    }
    case "challenge-completed": {
      const card = at(pieces.challenges, event.challenge).name;
      return event.paid > 0
        ? `${who(event.seat)} pays ${count(event.paid, "Woodsprite")} and completes ${card} for 1 point.`
        : `${who(event.seat)} completes ${card} for 1 point.`;
    }
    case "passed":
      return `${who(event.seat)} has nothing to draw, and passes.`;
    case "resigned":
      // The table logs a resignation itself, in every game.
      return null;
    case "game-ended":
      return endingText(event.outcome, context);
  }
}
