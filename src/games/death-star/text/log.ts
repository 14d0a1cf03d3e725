import type { Seat, GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, capitalised, count } from "../../../engine/words.ts";
import { CARDS_A_CHAIN, EFFECTS_A_TURN } from "../rules/chains.ts";
import { named } from "../rules/pieces.ts";
import type { Cause, DeathStar, Event, Obstacle, Piece } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";

const OBSTACLES: Record<Obstacle, (who: string) => string> = {
  unplugged: (who) => `${who} has no Droid plugged in, so nothing happens.`,
  "no-cards": (who) => `${who} finds no card to use.`,
  detained: (who) => `${who} is detained and cannot move.`,
  "no-droid": (who) => `${who} has not woken their Droid yet.`,
  "no-way": (who) => `${who} cannot follow that order now.`,
  "no-one": (who) => `${who} has nobody to carry that out on.`,
  "out-of-turn": (who) => `${who} cannot roll again, as it is not their turn.`,
  "drawn-enough": (who) =>
    `${who} draws nothing there, as this move has already led to ${CARDS_A_CHAIN} cards.`,
  "turn-full": (who) =>
    `${who} must stop there: cards and orders can do only ${EFFECTS_A_TURN} things in one turn.`,
};

function describeMove(who: string, piece: Piece, cause: Cause, to: string): string {
  switch (cause) {
    case "roll":
      return piece === "droid" ? `${who}'s Droid moves to ${to}.` : `${who} moves to ${to}.`;
    case "order":
      return piece === "droid" ? `${who}'s Droid goes to ${to}.` : `${who} goes to ${to}.`;
    case "arrest":
      return `${who} is marched to ${to}.`;
    case "escort":
      return `${who} goes under escort to ${to}.`;
    case "banished":
      return `${who} is sent to ${to}.`;
    case "unplugged":
      return `${who}'s Droid is unplugged and put on ${to}.`;
  }
}

function paragraph(...sentences: (string | false)[]): string {
  return sentences.filter(Boolean).join(" ");
}

export function quoted(words: string): string {
  return `Lord Vader: “${words}”`;
}

export function withRemark(described: string | null, remark: string): string {
  return paragraph(described ?? false, quoted(remark));
}

/** A Data Card that is kept is not read aloud, as in print: it is simply laid face up. */
export function describe(event: Event, { pieces, players }: GameContext<DeathStar>): string | null {
  const name = (seat: Seat): string => at(players, seat).name;
  const place = (id: string): string => stationOf(pieces).place(id).name;
  const end = (path: string[]): string => place(at(path, path.length - 1));
  const who = "seat" in event && event.seat !== null ? name(event.seat) : "";

  switch (event.type) {
    case "aired":
    case "interrupted": {
      const line = who ? `Lord Vader, to ${who}: “${event.text}”` : quoted(event.text);
      return (
        paragraph(event.kind === "escape" && "DETENTION BLOCK ESCAPE.", event.text !== "" && line) || null
      );
    }
    case "clip-shown":
      return event.symbol === null
        ? "Memory Bank: any card may be played now."
        : `Memory Bank: ${event.symbol} cards may be played now.`;
    case "inner-opened":
      return "INNER LEVEL OPEN.";
    case "planet-destroyed":
      return `The countdown ends, and ${pieces.planet} is destroyed.`;
    case "reactor-destroyed":
      return `${who} stops the tape. The reactor blows, and ${pieces.planet} is saved.`;
    case "rolled":
      return event.face === "trooper" ? `${who} rolls the Stormtrooper.` : `${who} rolls ${event.face}.`;
    case "moved":
      return describeMove(who, event.piece, event.cause, end(event.path));
    case "trooper-moved":
      return `The Stormtrooper marches to ${end(event.path)}.`;
    case "searched":
      return `The Stormtrooper searches ${place(event.place)}.`;
    case "raid-announced":
      return `${place(event.place)} will be searched in one round.`;
    case "planted":
      return `${who} plants explosive ${event.explosive + 1} in ${place(event.place)}.`;
    case "explosive-found":
      return paragraph(
        `The search of ${place(event.place)} finds ${who}'s explosive ${event.explosive + 1}.`,
        event.replant && "It must be planted again.",
      );
    case "out-of-order":
      return `${who} cannot plant in ${place(event.place)} yet: ${place(event.next)} comes first.`;
    case "drew":
      return `${who} draws a Data Card and keeps it.`;
    case "discarded":
      return `${who} returns ${event.card} to the deck.`;
    case "card-played": {
      const card = named(pieces.dataCards, event.card);
      return `${who} plays ${card.name}. ${(card[event.half] ?? card.outer).text}`;
    }
    case "force-drawn":
      return `${who} uses the ${event.half} side of ${event.card}. ${named(pieces.forceCards, event.card)[event.half].text}`;
    case "took":
      return `${who} takes ${event.card} from ${name(event.from)}.`;
    case "dark-changed":
      return event.by > 0
        ? `${who} gains ${count(event.by, "dark side point")}.`
        : `${who} loses ${count(-event.by, "dark side point")}.`;
    case "step-chosen":
      return `${who} carries out the card: ${event.words}`;
    case "turns-lost":
      return `${who} will miss ${count(event.amount, "turn")}.`;
    case "turn-missed":
      return `${who} misses a turn.`;
    case "rewound":
      return "The Pupil's turn ran long, so the tape winds back by as much.";
    case "rotated":
      return "The core turns: the gantries move, and every tower shows a new colour.";
    case "turned":
      return paragraph(
        event.tied.length > 1 && `${allOf(event.tied.map(name))} are tied, so chance decides.`,
        `${who} falls to the dark side and becomes the Pupil.`,
      );
    case "duel-began":
      return `${name(event.pupil)} attacks ${name(event.rebel)}.`;
    case "picked":
      return `${who} has picked a move.`;
    case "duel-fought": {
      const [attack, defence] = event.moves.map(capitalised);
      const result = event.winner === null ? "A draw: again!" : `${name(event.winner)} wins.`;
      return `${name(event.pupil)}'s ${attack} meets ${name(event.rebel)}'s ${defence}. ${result}`;
    }
    case "condition-unmet":
      return event.condition === "sealed" || event.condition === "open"
        ? `Nothing more happens, as the Inner Level is not ${event.condition}.`
        : `Nothing more happens, as ${who} is not ${event.condition}.`;
    case "thwarted":
      return OBSTACLES[event.obstacle](who);
    case "detained":
      return `${who} is detained.`;
    case "freed":
      return `${who} is free.`;
    case "droid-activated":
      return `${who}'s Droid wakes up.`;
    case "stayed":
      return `${who} stays put.`;
    case "answered":
      return `${who}: “Yes, Lord Vader.”`;
    case "left":
      return `${who} leaves the station.`;
    case "turn-began":
    case "clip-ended":
      return null;
  }
}
