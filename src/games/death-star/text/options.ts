import type { OptionSpecs } from "../../../engine/options.ts";

export const summary =
  "Plant six explosives before the tape runs out, while Lord Vader interrupts and one of you turns.";

export const options: OptionSpecs = {
  pace: {
    label: "Pace",
    help: "Classic is the printed pace. Race is ours, and fits the tape to how fast you play. Relaxed, also ours, moves it a step each turn.",
    choices: [
      { value: "race", label: "Race, our pace" },
      { value: "classic", label: "Classic, 60 minutes as printed" },
      { value: "relaxed", label: "Relaxed, no clock" },
    ],
    default: "race",
  },
  turnSeconds: {
    label: "Turn length",
    help: "How long a person's turn usually takes. It sets the turn timer, and how fast a race begins.",
    choices: [5, 10, 15].map((value) => ({ value, label: `${value} seconds` })),
    default: 10,
    perSeat: true,
  },
  headStart: {
    label: "Head start",
    help: "This player begins with their Droid awake and their first explosive planted.",
    choices: [
      { value: false, label: "No" },
      { value: true, label: "Yes" },
    ],
    default: false,
    perSeat: true,
    houseRule: true,
  },
  pupil: {
    label: "Who can turn",
    help: "If only a bot can become the Pupil and no bot is playing, nobody turns.",
    choices: [
      { value: "anyone", label: "Anyone" },
      { value: "bot", label: "Only a bot" },
    ],
    default: "anyone",
    houseRule: true,
  },
};
