import type { Game } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import { TEAM_GOAL } from "../rules/pieces.ts";
import type { Avatar } from "../rules/state.ts";

export const SUMMARY =
  "Drive the RDA out of a glowing forest, and reach eight points before the Tree of Souls falls.";

export const OPTIONS: Game<Avatar>["options"] = {
  together: {
    label: "Play together",
    help: `Everyone wins by scoring ${TEAM_GOAL} points between them, and everyone loses if the Tree of Souls falls.`,
    choices: [
      { value: false, label: "No" },
      { value: true, label: "Yes" },
    ],
    default: false,
    houseRule: true,
  },
  headStart: {
    label: "Head start",
    help: "Points to start with, for a younger or newer player.",
    choices: [0, 1, 2, 3].map((points) => ({
      value: points,
      label: points > 0 ? count(points, "point") : "None",
    })),
    default: 0,
    perSeat: true,
    houseRule: true,
  },
};
