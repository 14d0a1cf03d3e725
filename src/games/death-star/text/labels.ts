import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { capitalised } from "../../../engine/words.ts";
import { nextTarget } from "../rules/mission.ts";
import type { Action, Position } from "../rules/state.ts";
import { playerAt } from "../rules/public-state.ts";

/** The rules know no names, so they call each player by the colour of their pieces. */
const COLOURS = ["Orange", "Cyan", "Pink", "Lime", "Violet", "White"];

export function colourName(seat: Seat): string {
  return at(COLOURS, seat);
}

export function label(position: Position, seat: Seat, action: Action): string {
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
      return position.state.heard ? "Keep listening" : "Start the tape";
    case "skip-intro":
      return "Skip the introduction";
    case "stop-tape":
      return "Stop the tape";
    case "move": {
      const { name } = position.station.place(action.to);
      if (action.piece === "droid") return `Droid to ${name}`;
      if (action.to !== nextTarget(position, seat)) return `Move to ${name}`;
      return `Plant explosive ${playerAt(position, seat).planted.indexOf(false) + 1}: ${name}`;
    }
    case "banish":
      return `Send the Pupil to ${position.station.place(action.to).name}`;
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
