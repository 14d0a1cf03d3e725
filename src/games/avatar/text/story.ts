import type { GameContext, Outcome, Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import {
  countBySeat,
  type Counter,
  type Scoring,
  type StoryFacts,
  type Tally,
} from "../../../engine/story.ts";
import { count } from "../../../engine/words.ts";
import type { Avatar, Event } from "../rules/state.ts";

function scoringsIn(events: Event[], { pieces, players }: GameContext<Avatar>): Scoring[] {
  const name = (seat: Seat): string => at(players, seat).name;
  let turn = 0;
  return events.flatMap((event): Scoring[] => {
    if (event.type === "turn-began") turn += 1;
    if (event.type === "rda-defeated") {
      const { seat, amount, space } = event;
      const sentence = `On turn ${turn}, ${name(seat)} defeated ${amount} RDA at ${at(pieces.spaces, space).name}, and took a lead that nobody caught.`;
      return [{ seats: [seat], amount, sentence }];
    }
    if (event.type !== "challenge-completed") return [];
    const sentence = `On turn ${turn}, ${name(event.seat)} completed ${at(pieces.challenges, event.challenge).name}, and took a lead that nobody caught.`;
    return [{ seats: [event.seat], amount: 1, sentence }];
  });
}

/** For a game that the Tree's loss, or everyone's work together, decided. */
function otherTurningPoint(
  events: Event[],
  { pieces, players }: GameContext<Avatar>,
  { ending }: Outcome,
): string | null {
  const lastAttack = events.findLast((event) => event.type === "tree-attacked");
  if (ending === "tree-destroyed" && lastAttack) {
    return `The RDA massed at ${at(pieces.spaces, lastAttack.space).name}, and the Tree could stand no more.`;
  }
  const [best] = events.filter((event) => event.type === "rda-defeated").sort((a, b) => b.amount - a.amount);
  if (!best) return null;
  return `No blow was greater than when ${at(players, best.seat).name} defeated ${best.amount} RDA at ${at(pieces.spaces, best.space).name}.`;
}

function talliesIn(events: Event[], players: number): Tally[] {
  const each = (counter: Counter<Event>): number[] => countBySeat(events, players, counter);
  return [
    {
      title: "Scourge of the RDA",
      counts: each((event) => event.type === "rda-defeated" && [event.seat, event.amount]),
      sentence: (amount) => `Defeated ${amount} RDA.`,
    },
    {
      title: "Chosen by the Tree",
      counts: each((event) => event.type === "challenge-completed" && [event.seat]),
      sentence: (amount) => `Completed ${count(amount, "Avatar card")}.`,
    },
    {
      title: "Braver than lucky",
      counts: each((event) => event.type === "battle-rolled" && event.hits === 0 && [event.seat]),
      sentence: (amount) => `Fought ${count(amount, "battle")} without a hit.`,
    },
    {
      title: "Full of tricks",
      counts: each((event) => event.type === "card-played" && [event.seat]),
      sentence: (amount) => `Played ${count(amount, "card")}.`,
    },
    {
      title: "Friend of the Woodsprites",
      counts: each((event) => event.type === "woodsprites-drawn" && [event.seat, event.amount]),
      sentence: (amount) => `Gathered ${count(amount, "Woodsprite")}.`,
    },
    {
      title: "Restless feet",
      counts: each((event) => event.type === "moved" && [event.seat]),
      sentence: (amount) => `Made ${count(amount, "journey")}.`,
    },
  ];
}

export function story(events: Event[], context: GameContext<Avatar>, outcome: Outcome): StoryFacts {
  const seats = range(context.players.length);
  return {
    start: seats.map((seat) => context.options.headStart[seat] ?? 0),
    scorings: scoringsIn(events, context),
    rivals: context.options.together ? [] : seats.filter((seat) => !outcome.winners.includes(seat)),
    otherwise: otherTurningPoint(events, context, outcome),
    tallies: talliesIn(events, seats.length),
  };
}
