import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, count } from "../../../engine/words.ts";
import { waitingOn } from "../rules/legal.ts";

import type { Choice, Event, Situation } from "../rules/state.ts";
import { playerAt } from "../rules/public-state.ts";
import { nextNeed } from "./needs.ts";
import { reasonForChoice } from "./choice-reason.ts";

/** What to do, as said to the player themself and as said to a device that must be told `who` is meant. */
type Instruction = [own: string, named: string];

export function choiceInstruction(choice: Choice, who = ""): Instruction {
  switch (choice.kind) {
    case "move": {
      const spaces = count(choice.steps, "space");
      return choice.optional
        ? [`Move ${spaces}, or stay`, `${who}: move ${spaces}, or stay`]
        : [`Move ${spaces}`, `${who}: move ${spaces}`];
    }
    case "jump":
      return ["Choose where to go", `${who}: choose where to go`];
    case "take":
      return ["Take a Data Card", `${who}: take a Data Card`];
    case "discard":
      return ["Give up a Data Card", `${who}: give up a Data Card`];
    case "rival":
      return ["Choose a Rebel", `${who}: choose a Rebel`];
    case "opponent":
      return ["Choose whom to attack", `${who}: choose whom to attack`];
    case "duel":
      return ["Pick a combat move", `${who}: pick a combat move`];
    case "banish":
      return ["Send the Pupil to an empty space", `${who}: send the Pupil to an empty space`];
    case "manual":
      return ["Carry out the card", `${who}: carry out the card`];
    case "resume":
      return ["Finish the card", `${who}: finish the card`];
  }
}

function instruction(situation: Situation, who: string): Instruction {
  const { started, choices, turn } = situation.state;
  const { phase, roll } = turn;
  const { droidActive, detained } = playerAt(situation, turn.seat);
  if (!started) return ["Start the tape", `${who}: start the tape`];
  if (choices[0]) return choiceInstruction(choices[0], who);
  if (phase === "over")
    return ["Play a Memory Bank card, or keep it", `${who}: play a Memory Bank card, or keep it`];
  if (phase !== "move") return ["Roll the die", `${who}: roll the die`];
  const spaces = count(roll, "space");
  if (detained && droidActive)
    return [`Move Droid ${spaces}, or stay`, `${who}: move Droid ${spaces}, or stay`];
  if (detained) return ["Escape, or stay", `${who}: escape, or stay`];
  if (droidActive) return [`Move ${spaces}, figure or Droid`, `${who}: move ${spaces}`];
  return [`Move ${spaces}`, `${who}: move ${spaces}`];
}

/** The card or order behind the open choice, or else what the seat needs next. */
export function guidance(situation: Situation, seat: Seat, recent: Event[]): string {
  const { outcome, choices, ahead } = situation.state;
  if (outcome) return "";
  if (ahead?.seat === seat) return "You have rolled ahead, and move next.";
  const [choice] = choices;
  const isAsked = choice?.seat === seat || (choice?.kind === "duel" && choice.rebel === seat);
  if (!choice || !isAsked) return nextNeed(situation, seat).sentence;
  if (choice.kind === "banish") return "Touch a lit room, or zoom in on any dot.";
  return reasonForChoice(situation, choice, recent) ?? nextNeed(situation, seat).sentence;
}

/**
 * Who must do what, or only whose turn it is while the screen `isBusy` showing something. `you` is the seat
 * on this device, if there is just one.
 */
export function prompt(
  situation: Situation,
  players: NamedPlayer[],
  you: Seat | null,
  isBusy = false,
): string {
  const { outcome, started, turn } = situation.state;
  const awaited = waitingOn(situation);
  if (outcome) return "The tape has stopped";
  if (!started && situation.timed) return "Get ready";
  if (awaited.length === 0 || (started && isBusy)) {
    return `${at(players, turn.seat).name}'s turn`;
  }
  const [own, named] = instruction(situation, allOf(awaited.map((seat) => at(players, seat).name)));
  return you !== null && awaited.includes(you) ? own : named;
}

/** What a device is told when one of its seats may roll, though the game is still waiting on another. */
export function earlyRollPrompt(players: NamedPlayer[], roller: Seat, you: Seat | null): string {
  return roller === you ? "You are next: roll now" : `${at(players, roller).name}: roll now`;
}
