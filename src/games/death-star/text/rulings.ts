import { CARDS_A_CHAIN, EFFECTS_A_TURN } from "../rules/chains.ts";
import type { Pace } from "../rules/state.ts";

const AT_EVERY_TABLE: [subject: string, ruling: string][] = [
  [
    "Start",
    "Chance picks the first player and the way the core faces. Play goes clockwise, and your seat gives you your colour.",
  ],
  [
    "The die",
    "It passes as soon as it is rolled, and its holder is the one using the Force. Orders that only move the Stormtrooper or the core carry themselves out.",
  ],
  [
    "Lord Vader",
    "Not answering him costs nothing. When he asks who has the most or fewest, only Rebels count, and a tie goes clockwise from the die's holder.",
  ],
  [
    "Moving",
    "One piece takes the whole roll, and pieces never block. A move visits no place twice. One with a single destination is made for you.",
  ],
  [
    "Counting spaces",
    "A door, tower, gantry span or conduit hop is one step, with one hop a move. Only rooms, terminals, Power Conduits and the Access Panel need no exact count.",
  ],
  [
    "Landing",
    "Take one card of your choice from one player there, in a room too, the Pupil included. Then the space takes effect.",
  ],
  [
    "Moves by card or tape",
    "A move of so many spaces ends in a landing. A jump, an escort, an arrest or a lost combat does not, though any arrival in the right room plants.",
  ],
  [
    "Chains",
    `A card that is drawn is finished, with its move and landing, before the card that drew it goes on. Once one move, card or order has led to ${CARDS_A_CHAIN} cards being drawn, on spaces or by other cards, a space gives no more. Cards and orders do at most ${EFFECTS_A_TURN} things in one turn.`,
  ],
  [
    "Cards",
    "A card that is played and then drawn again waits until the next turn or clip begins. “Roll again” works only in your own turn, not in another's or between turns. What cannot be done is skipped. Used cards go under their deck. A hand has no limit, and nothing is traded.",
  ],
  ["Split cards", "The inner half applies once you are inside or could go up. The Pupil always uses it."],
  [
    "Droids",
    "They stay on the Outer Level, never draw or steal, and may use conduits or leave a terminal. The Stormtrooper unplugs one by landing at its door.",
  ],
  [
    "Stormtrooper",
    "He enters rooms only when sent, and finds explosives only when a card or the tape tells him to search. From inside he walks out by the next tower, which is one step.",
  ],
  [
    "Searches",
    "After the alarm, our own cards and tape search only Power Conduits, a round after a warning. The printed game can find any explosive at any time.",
  ],
  [
    "Detention",
    "An escape frees those held at that moment. A prisoner whose Droid is asleep or plugged in is rolled for. An escape card costs no turn. Someone caught inside is taken down the nearest tower.",
  ],
  [
    "Explosives",
    "Only those that were found are planted again, in mission order, by entering the room again.",
  ],
  [
    "Keys",
    "They are checked on entering, and never spent. Going up also needs three explosives in place; going down needs nothing. A gantry needs a separate card for each colour.",
  ],
  ["The core", "A change of codes is a rotation. Whoever is on a gantry rides it."],
  [
    "The Pupil",
    "Chance settles a tie, and the change is for good. The Pupil needs no key or alarm, keeps one direction in a move, cannot plant, and is never detained. Their cards and explosives stay.",
  ],
  ["Escorts", "An escort to a Detention Block detains the Rebel. One to any other room frees a prisoner."],
  [
    "Combat",
    "Only the Pupil's landing starts it, against one Rebel there, and it comes before the space takes effect. A beaten Pupil gets no card from that space, and can be sent to any empty space, room, tower or part of the core. A lost turn takes an early roll with it.",
  ],
  ["Winning", "Only the first Rebel to finish wins. If the planet falls, the Pupil wins."],
  ["Leaving", "A leaver's cards go under the deck. The last player left wins."],
];

const TIMER = "A timer moves for a player who stalls. One player may roll while the last is still choosing.";

const AT_PACE: Record<Pace, string> = {
  classic: `Classic is the printed pace: 60 minutes with no pause. ${TIMER}`,
  race: `Race is our pace, not the printed one. The tape is fitted to the table, can be paused, and winds back when the Pupil stalls. ${TIMER}`,
  relaxed:
    "Relaxed is our pace, not the printed one. The tape moves a step each turn, waits for Memory Bank cards, and stops by itself for the winner.",
};

/** What we decided where the rulebook says nothing or could be read two ways, and where we depart from it. */
export function rulings(pace: Pace): [subject: string, ruling: string][] {
  return [["Pace", AT_PACE[pace]], ...AT_EVERY_TABLE];
}
