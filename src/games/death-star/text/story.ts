import type { GameContext, Outcome, Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import {
  countBySeat,
  type Counter,
  type Scoring,
  type StoryFacts,
  type Tally,
} from "../../../engine/story.ts";
import { count, times } from "../../../engine/words.ts";
import type { DeathStar, Event } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";

/** A Rebel stands by the explosives that they have in place. */
function scoringsIn(events: Event[], { pieces, players }: GameContext<DeathStar>): Scoring[] {
  const name = (seat: Seat): string => at(players, seat).name;
  const room = (id: string): string => stationOf(pieces).place(id).name;
  return events.flatMap((event): Scoring[] => {
    if (event.type === "planted") {
      const sentence = `${name(event.seat)} planted explosive ${event.explosive + 1} in ${room(event.place)}, and took a lead that nobody caught.`;
      return [{ seats: [event.seat], amount: 1, sentence }];
    }
    if (event.type !== "explosive-found") return [];
    const sentence = `The Stormtrooper found the explosive that ${name(event.seat)} had left in ${room(event.place)}, and the winner was ahead for good.`;
    return [{ seats: [event.seat], amount: -1, sentence }];
  });
}

/** For a race that was level to the end, or that the tape won. */
function otherTurningPoint(
  events: Event[],
  { players }: GameContext<DeathStar>,
  { winners, ending }: Outcome,
): string | null {
  const fall = events.findLast((event) => event.type === "turned");
  const [winner] = winners;
  if (ending === "reactor-destroyed" && winner !== undefined) {
    return `Others had planted as many explosives, so it came down to the last dash, and ${at(players, winner).name} got there first.`;
  }
  return fall && ending === "planet-destroyed"
    ? `${at(players, fall.seat).name} fell to the dark side, and the Rebels never recovered.`
    : null;
}

function talliesIn(events: Event[], players: number): Tally[] {
  const each = (counter: Counter<Event>): number[] => countBySeat(events, players, counter);
  return [
    {
      title: "Demolition expert",
      counts: each((event) => event.type === "planted" && [event.seat]),
      sentence: (amount) => `Planted ${count(amount, "explosive")}.`,
    },
    {
      title: "Blade master",
      counts: each((event) => event.type === "duel-fought" && event.winner !== null && [event.winner]),
      sentence: (amount) => `Won in combat ${times(amount)}.`,
    },
    {
      title: "Regular guest of the Empire",
      counts: each((event) => event.type === "detained" && [event.seat]),
      sentence: (amount) => `Was detained ${times(amount)}.`,
    },
    {
      title: "Light fingers",
      counts: each((event) => event.type === "took" && [event.seat]),
      sentence: (amount) => `Took ${count(amount, "card")} from others.`,
    },
    {
      title: "Poor at hiding things",
      counts: each((event) => event.type === "explosive-found" && [event.seat]),
      sentence: (amount) => `Had ${count(amount, "explosive")} found.`,
    },
    {
      title: "Tempted",
      counts: each((event) => event.type === "dark-changed" && event.by > 0 && [event.seat, event.by]),
      sentence: (amount) => `Took on ${count(amount, "dark side point")}.`,
    },
    {
      title: "Stormtrooper's friend",
      counts: each((event) => event.type === "rolled" && event.face === "trooper" && [event.seat]),
      sentence: (amount) => `Rolled the Stormtrooper ${times(amount)}.`,
    },
    {
      title: "Well briefed",
      counts: each((event) => event.type === "card-played" && [event.seat]),
      sentence: (amount) => `Played ${count(amount, "Data Card")}.`,
    },
  ];
}

export function story(events: Event[], context: GameContext<DeathStar>, outcome: Outcome): StoryFacts {
  const seats = range(context.players.length);
  const isRace = outcome.ending === "reactor-destroyed";
  return {
    start: seats.map((seat) => Number(context.options.headStart[seat] ?? false)),
    scorings: scoringsIn(events, context),
    rivals: isRace ? seats.filter((seat) => !outcome.winners.includes(seat)) : [],
    otherwise: otherTurningPoint(events, context, outcome),
    tallies: talliesIn(events, seats.length),
  };
}
