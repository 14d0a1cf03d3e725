import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, capitalised } from "../../../engine/words.ts";
import { waitingOn } from "../rules/flow.ts";
import { QUESTIONS } from "./refusals.ts";
import type { Event, Position } from "../rules/state.ts";
import { playerAt } from "../rules/public-state.ts";
import { goal } from "./notes.ts";
import { reasonForChoice } from "./choice-reason.ts";

function task(position: Position): string {
  const { started, choices, turn } = position.state;
  const [choice] = choices;
  if (!started) return "start the tape";
  if (choice?.kind === "move") return `move ${choice.steps}${choice.optional ? ", or stay" : ""}`;
  if (choice) return QUESTIONS[choice.kind];
  if (turn.phase === "over") return "play a Memory Bank card, or keep it";
  if (turn.phase !== "move") return "roll the die";
  const { droidActive, detained } = playerAt(position, turn.seat);
  if (detained) return droidActive ? `move the Droid ${turn.roll}, or stay` : "escape, or stay";
  return `move ${turn.roll}${droidActive ? ", figure or Droid" : ""}`;
}

/** The card or order behind the open choice, or else what the seat needs next. */
export function guidance(position: Position, seat: Seat, recent: Event[]): string {
  const { outcome, choices, ahead } = position.state;
  if (outcome) return "";
  if (ahead?.seat === seat) return "You have rolled ahead, and move next.";
  const [choice] = choices;
  const isAsked = choice?.seat === seat || (choice?.kind === "duel" && choice.rebel === seat);
  if (!choice || !isAsked) return goal(position, seat);
  if (choice.kind === "banish") return "Touch a lit room, or zoom in on any dot.";
  return reasonForChoice(position, choice, recent) ?? goal(position, seat);
}

/**
 * Who must do what, or only whose turn it is while the screen `isBusy` showing something. `you` is the seat
 * on this device, if there is just one.
 */
export function prompt(position: Position, players: NamedPlayer[], you: Seat | null, isBusy = false): string {
  const { outcome, started, turn } = position.state;
  const awaited = waitingOn(position);
  if (outcome) return "The tape has stopped";
  if (!started && position.timed) return "Get ready";
  if (awaited.length === 0 || (started && isBusy)) {
    return `${at(players, turn.seat).name}'s turn`;
  }
  if (you !== null && awaited.includes(you)) return capitalised(task(position));
  return `${allOf(awaited.map((seat) => at(players, seat).name))}: ${task(position)}`;
}

/** What a device is told when one of its seats may roll, though the game is still waiting on another. */
export function earlyRollPrompt(players: NamedPlayer[], roller: Seat, you: Seat | null): string {
  return roller === you ? "You are next: roll now" : `${at(players, roller).name}: roll now`;
}
