import type { GameContext, Outcome, Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import {
  countBySeat,
  type Counter,
  type Scoring,
  type StoryFacts,
  type Tally,
} from "../../../engine/story.ts";
import { allOf, count, times } from "../../../engine/words.ts";
import { nameOf, sideOfFigure, sideOfSeat } from "../rules/armies.ts";
import type { Figure, Pieces, Side } from "../rules/pieces.ts";
import type { Event, Naboo } from "../rules/state.ts";
import { SIDE_NAMES } from "./names.ts";

/** An event, with the seat whose turn it was. */
type EventInTurn = Event & { mover: Seat };

function withMovers(events: Event[]): EventInTurn[] {
  let mover = 0;
  return events.map((event) => {
    if (event.type === "turn-began") mover = event.seat;
    return { ...event, mover };
  });
}

/** A side stands by how many figures it has lost, beside the other. */
function scoringsIn(events: EventInTurn[], { pieces, players }: GameContext<Naboo>): Scoring[] {
  const seatsOf = (side: Side): Seat[] => range(players.length).filter((seat) => sideOfSeat(seat) === side);
  const sideOf = (figure: Figure): Side => sideOfFigure(pieces, figure);
  const names = (figures: Figure[]): string => allOf(figures.map((figure) => nameOf(pieces, figure)));
  const after = "From then on the winners had always lost fewer figures.";
  return events.flatMap((event): Scoring[] => {
    const { name } = at(players, event.mover);
    if (event.type === "fight-won") {
      const sentence = `${names([event.winner])} captured ${names([event.loser])} in a fight. ${after}`;
      return [{ seats: seatsOf(sideOf(event.loser)), amount: -1, sentence }];
    }
    if (event.type === "freed") {
      return [
        {
          seats: seatsOf(sideOf(event.figure)),
          amount: 1,
          sentence: `${name} freed ${names([event.figure])}. ${after}`,
        },
      ];
    }
    if (event.type !== "shot-judged" || event.captured.length === 0) return [];
    const fallen = event.captured.map(({ figure }) => figure);
    const losses = fallen.reduce((total, figure) => total + (sideOf(figure) === 0 ? -1 : 1), 0);
    return [
      { seats: seatsOf(0), amount: losses, sentence: `A shot by ${name} took ${names(fallen)}. ${after}` },
    ];
  });
}

function lastZoneTaken(events: Event[], pieces: Pieces, { winners }: Outcome): string | null {
  const sides = winners.map(sideOfSeat);
  const taken = events
    .filter((event) => event.type === "zone-taken")
    .findLast(({ side }) => sides.includes(side));
  return taken
    ? `The last zone that ${SIDE_NAMES[taken.side]} took was the ${at(pieces.zones, taken.zone).name}.`
    : null;
}

function talliesIn(events: EventInTurn[], { pieces, players }: GameContext<Naboo>): Tally[] {
  const each = (counter: Counter<EventInTurn>): number[] => countBySeat(events, players.length, counter);
  const isOwn = (figure: Figure, seat: Seat): boolean => sideOfFigure(pieces, figure) === sideOfSeat(seat);
  const toppled = (own: boolean): number[] =>
    each(
      (event) =>
        event.type === "shot-judged" && [
          event.seat,
          event.captured.filter(({ figure }) => isOwn(figure, event.seat) === own).length,
        ],
    );
  return [
    {
      title: "Sharpshooter",
      counts: toppled(false),
      sentence: (amount) => `Took ${count(amount, "enemy", "enemies")} with the sphere.`,
    },
    {
      title: "Whose side are you on?",
      counts: toppled(true),
      sentence: (amount) => `Knocked over ${count(amount, "friend")}.`,
    },
    {
      title: "Duellist",
      counts: each(
        (event) => event.type === "fight-won" && isOwn(event.winner, event.mover) && [event.mover],
      ),
      sentence: (amount) => `Won ${count(amount, "attack")}.`,
    },
    {
      title: "Jailbreaker",
      counts: each((event) => event.type === "freed" && [event.mover]),
      sentence: (amount) => `Freed ${count(amount, "captive")}.`,
    },
    {
      title: "Flag planter",
      counts: each(
        (event) => event.type === "zone-taken" && event.side === sideOfSeat(event.mover) && [event.mover],
      ),
      sentence: (amount) => `Took a battle zone ${times(amount)}.`,
    },
    {
      title: "Danger to the furniture",
      counts: each((event) => event.type === "wall-missed" && [event.seat]),
      sentence: (amount) => `Missed the catch ${times(amount)}.`,
    },
    {
      title: "Steady hand",
      counts: each((event) => event.type === "slot-hit" && [event.seat]),
      sentence: (amount) => `Landed the sphere in a slot ${times(amount)}.`,
    },
  ];
}

export function story(events: Event[], context: GameContext<Naboo>, outcome: Outcome): StoryFacts {
  const seats = range(context.players.length);
  const winningSides = outcome.winners.map(sideOfSeat);
  const inTurns = withMovers(events);
  return {
    start: seats.map(() => 0),
    scorings: scoringsIn(inTurns, context),
    rivals: seats.filter((seat) => !winningSides.includes(sideOfSeat(seat))),
    otherwise: lastZoneTaken(events, context.pieces, outcome),
    tallies: talliesIn(inTurns, context),
  };
}
