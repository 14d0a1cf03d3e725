import type { OptionSpecs } from "../../../engine/options.ts";

export const TITLE = "Battle for Naboo";
export const RANGE_TITLE = "Practice range";
export const DAILY_SHOTS_LINK = "Shots of the day: ten with the catapult";
export const SUMMARY = "Aim a catapult to choose your action, topple the enemy and take the palace.";

export const OPTION_SPECS: OptionSpecs = {
  turnLimit: {
    label: "Length",
    help: "At a turn limit, the side with more zones wins, or else the side with more figures.",
    choices: [
      { value: 0, label: "Full battle" },
      { value: 15, label: "Quick battle: 15 turns a side" },
      { value: 40, label: "At most 40 turns a side" },
    ],
    default: 0,
  },
  teams: {
    label: "Teams",
    help: "Seats 1 and 3 are Naboo, and seats 2 and 4 the Trade Federation.",
    choices: [
      { value: "shared", label: "Partners share an army" },
      { value: "split", label: "Each commands half" },
    ],
    default: "shared",
    explainsSeats: true,
    playerCounts: [4],
  },
  aimHelp: {
    label: "Aim help",
    help: "How much of the flight each player sees while aiming. Give more to whoever finds the catapult hardest.",
    choices: [
      { value: "none", label: "No arc" },
      { value: "short", label: "Short arc" },
      { value: "full", label: "Full arc" },
      { value: "steady", label: "Full arc and steady assisted shots" },
    ],
    default: "short",
    perSeat: true,
  },
  headStart: {
    label: "Head start",
    help: "One side begins with a figure already in the middle Battle Zone.",
    choices: [
      { value: "none", label: "Nobody" },
      { value: "naboo", label: "Naboo (first seat)" },
      { value: "federation", label: "Trade Federation (second seat)" },
    ],
    default: "none",
    houseRule: true,
  },
};
