import { allOf } from "../../../engine/words.ts";
import type { Zone } from "../rules/pieces.ts";

export const HOW_TO_PLAY = {
  object: (zones: Zone[]): string =>
    `Win by standing in ${allOf(zones.map(({ name }) => `the ${name}`))} all at once, or by capturing the whole enemy army.`,
  turnLimit: (turns: number): string => `After ${turns} turns a side, more zones win, or else more figures.`,
  force: "The Force {emblem} moves 7, frees everyone, and beats any number.",
  splitArmy: "Each moves only their own half, and misses turns while all of it is captured.",
  turnHeading: "Your turn",
  turn: "Shoot the sphere at the Action Wall. A miss costs nothing: shoot again. The slot it drops into is your action.",
  steps: "Figures step in all eight directions, never through one another.",
  catapultHeading: "The catapult",
  catapult:
    "Pull back anywhere on the board and let go; a longer pull throws farther. By keyboard, tab to the catapult: arrows aim, A and D slide it, Enter shoots. Launch fires the aim on show. Or touch a slot or an enemy for an assisted shot, which scatters twice as much.",
  fightsHeading: "Fights and zones",
  fights:
    "Only a figure that has just moved can attack. Both sides roll, and the lower is captured. A winning attacker may go on to any other enemy beside it.",
  zones:
    "The sphere cannot capture a figure in a zone. Attack it from one of the zone's violet doors (red spaces on the original board); if you win, you may step inside.",
  partners: "Partners take their side's turns in turn.",
  reconstructed:
    "The board, the order of the slots, the make-up of the armies and all the models are our own. This is an unofficial fan work.",
};
