import type { Pace } from "../rules/state.ts";

export const PACES: Record<Pace, string> = {
  race: "This table races a real clock, fitted to its players. Roll as soon as the last player has rolled.",
  classic: "This table plays the full hour, with no pause. Roll as soon as the last player has rolled.",
  relaxed: "At this table the tape moves one step each turn, so take your time.",
};

export const HOW_TO_PLAY = {
  aim: (planet: string) =>
    `Be the first to plant six explosives, in the order on your Mission Card, before the tape runs out and ${planet} is destroyed.`,
  turnTitle: "Your turn",
  turn: "Roll, then touch a lit spot to move your Rebel or your Droid clockwise. Rooms need no exact roll, but towers and gantry spans do. Land on another player to take one of their Data Cards. A move by a card lands just as a move by the die does. Touch anything else to learn what it is.",
  legend: {
    data: "Data Space: draw a Data Card, if your Droid is plugged in.",
    force: "Force Space: use a power. The strong ones cost dark side points.",
    conduit: "Garbage Conduit: one step to any other.",
    terminal: "Data Terminal: room for one Droid.",
    trooper:
      "The Stormtrooper: his face on the die moves him three. He detains whoever he lands on. Red sights mark where that would be.",
  },
  missionTitle: "Your mission",
  mission: [
    "Enter the Droid Repair Center, then walk your Droid into a terminal. Now you can draw keys.",
    "Plant three explosives on the Outer Level. One that a search finds must be planted again.",
    "After the alarm, go up a tower whose colour matches a key of yours, and plant two more.",
    "With both keys on your Mission Card, cross a gantry, plant the last, and stop the tape.",
  ],
  tapeTitle: "The tape",
  tape: "Lord Vader gives orders, turns the core and opens the cells. When he speaks to you, answer him. When a symbol shows, any Memory Bank card with that symbol glows, and may be played out of turn.",
  pupilTitle: "The Pupil",
  pupil:
    "A little over halfway, whoever has the most dark side points turns. The Pupil moves either way, starts a combat with any Rebel they land on, and wins if time runs out. Each corner of the Combat Disk names the move that it defeats. A beaten Rebel loses a card and a turn. A beaten Pupil is sent to any empty space.",
  twoPlayers: "Two players end as one Rebel against the Pupil. A bot in a third seat makes a better race.",
  houseRule: "house rule",
  headStart: "A player with a head start begins with their Droid awake and their first explosive planted.",
  botPupil: "At this table only a bot can become the Pupil.",
  reconstructed:
    "The rulebook does not print the board, the die, the cards or the tape, so these are ours. This is an unofficial fan work.",
  rulingsTitle: "Where we fill in or depart from the rulebook",
  ourRulings: "our rulings",
};
