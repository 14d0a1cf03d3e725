import type { Seat } from "../../../engine/game.ts";
import { withTitle } from "../../../engine/words.ts";
import { named } from "../rules/pieces.ts";
import type { Choice, Event, Situation } from "../rules/state.ts";
import { playerAt } from "../rules/public-state.ts";

/** Whether nothing before this event can be what `seat` is now being asked about. */
function startsAfresh(event: Event, seat: Seat): boolean {
  if (event.type === "turn-began" || event.type === "duel-fought") return true;
  const hasMoved = event.type === "moved" && (event.cause === "roll" || event.cause === "order");
  return (hasMoved || event.type === "stayed") && event.seat === seat;
}

/** Why a choice is being put. Lines from the tape and other players' rolls that come meanwhile do not change it. */
export function reasonForChoice(situation: Situation, choice: Choice, recent: Event[]): string | undefined {
  const { dataCards, forceCards } = situation.station.pieces;
  const { seat } = choice;
  const start = recent.findLastIndex((event) => startsAfresh(event, seat));
  const own = recent.slice(start + 1).filter((event) => "seat" in event && event.seat === seat);

  const drawn = own.findLast((event) => event.type === "force-drawn" || event.type === "card-played");
  if (drawn?.type === "force-drawn")
    return withTitle(drawn.card, named(forceCards, drawn.card)[drawn.half].text);
  if (drawn) {
    const card = named(dataCards, drawn.card);
    return withTitle(card.name, (card[drawn.half] ?? card.outer).text);
  }

  if (recent[start]?.type === "duel-fought" && choice.kind === "take") return "The Pupil has won the combat.";
  const isAlongside = (other: Seat): boolean =>
    playerAt(situation, other).figure === playerAt(situation, seat).figure;
  if (choice.kind === "take" && choice.from.every(isAlongside))
    return "Whoever lands on a player takes a card.";
  if (choice.kind === "duel" || choice.kind === "opponent")
    return "The Pupil has caught a Rebel, so there is a combat.";

  const order = own.find((event) => "text" in event);
  return order && `“${order.text}”`;
}
