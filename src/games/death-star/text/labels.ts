import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { capitalised } from "../../../engine/words.ts";
import { nextTarget } from "../rules/mission.ts";
import type { Action, Situation } from "../rules/state.ts";
import { playerAt } from "../rules/public-state.ts";

/** The rules know no names, so they call each player by the colour of their pieces. */
const COLOURS = ["Orange", "Cyan", "Pink", "Lime", "Violet", "White"];

export const DONE_WITH_CARD = "Done with the card";
export const CARRIES_OUT = (name: string): string => `${name} carries out this card:`;

export function colourName(seat: Seat): string {
  return at(COLOURS, seat);
}

export function label(situation: Situation, seat: Seat, action: Action): string {
  switch (action.type) {
    case "roll":
      return "Roll the die";
    case "stay":
      return "Stay put";
    case "decline":
      return "Keep your Memory Bank cards";
    case "answer":
      return "Yes, Lord Vader";
    case "hear-intro":
      return situation.state.heard ? "Keep listening" : "Start the tape";
    case "skip-intro":
      return "Skip the introduction";
    case "finish":
      return DONE_WITH_CARD;
    case "step":
      return capitalised(action.phrase);
    case "stop-tape":
      return "Stop the tape";
    case "move": {
      const { name } = situation.station.place(action.to);
      if (action.piece === "droid") return `Droid to ${name}`;
      if (action.to !== nextTarget(situation, seat)) return `Move to ${name}`;
      return `Plant explosive ${playerAt(situation, seat).planted.indexOf(false) + 1}: ${name}`;
    }
    case "banish":
      return `Send the Pupil to ${situation.station.place(action.to).name}`;
    case "take":
      return `Take ${action.card} from ${colourName(action.from)}`;
    case "choose":
      return `Choose ${colourName(action.seat)}`;
    case "pick":
      return `Pick ${capitalised(action.move)}`;
    case "play":
      return `Play ${action.card}`;
    case "discard":
      return `Give up ${action.card}`;
  }
}
