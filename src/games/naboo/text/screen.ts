import type { NamedPlayer, Outcome } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, count } from "../../../engine/words.ts";
import type { Aim } from "../physics/aim.ts";
import { figureOn, sideOfSeat } from "../rules/armies.ts";
import type { Face, Pieces, Side, SlotAction, Square } from "../rules/pieces.ts";
import type { Placement, State } from "../rules/state.ts";
import { faceName, placeName, SIDE_NAMES } from "./names.ts";

/** "c4, Queen (Naboo)". */
export function squareLabel(pieces: Pieces, squares: Placement, square: Square): string {
  const figure = figureOn(squares, square);
  const place = placeName(pieces, square);
  if (figure === null) return place;
  const { name, side } = at(pieces.figures, figure);
  return `${place}, ${name} (${SIDE_NAMES[side]})`;
}

export const BOARD = {
  loading: "Setting up the board…",
  scene: "The board, in 3-D",
  flat: "The board, drawn flat",
  wall: "ACTION WALL",
  zoomIn: "Zoom in on the board",
  catapult: "Catapult. Arrow keys aim, A and D slide, Enter shoots.",
};

export const VERDICTS = { toppled: "Toppled", "off-square": "Over the line", shielded: "Protected" };

export const BUTTONS = {
  aimForMe: "Aim for me",
  aimByHand: "Aim by hand",
  assistedShot: "Assisted shot",
  wholeBoard: "Whole board",
  launch: "Launch",
  skipReplay: "Skip replay",
  slide: "Slide",
  slideInFull: "Slide the catapult along its pad",
};

export const PANELS = {
  controls: "Orders",
  yourMove: "Your move",
  standing: "Figures on the board",
  captured: "Captured",
  noneCaptured: "None captured",
  zones: "Battle Zones",
  zone: (zone: string, holder: Side | null): string =>
    holder === null ? `${zone}: empty` : `${zone}: held by ${SIDE_NAMES[holder]}`,
  die: (side: Side, face: Face): string => `${SIDE_NAMES[side]} die: ${faceName(face)}`,
};

export function aimInWords({ yaw, power }: Aim): string {
  const degrees = Math.round(yaw);
  const percent = Math.round(power * 100);
  if (degrees === 0) return `Power ${percent}%, straight ahead`;
  return degrees < 0 ? `Power ${percent}%, ${-degrees}° left` : `Power ${percent}%, ${degrees}° right`;
}

export const BANNERS = {
  tie: "Tie",
  replay: "Replay",
  starts: (side: Side): string => `${SIDE_NAMES[side]} starts`,
  captured: (figures: number): string => (figures > 0 ? `${figures} captured` : "No capture"),
  wins: (figure: string): string => `${figure} wins`,
  taken: (zone: string): string => `${zone} taken`,
};

export const CAPTIONS = {
  aiming: (name: string): string => `${name} takes aim`,
  greatShot: (figures: number): string => `${figures} figures with one shot`,
  greatShotBy: (name: string, figures: number): string => `${name} fells ${figures} figures with one shot`,
};

const VICTORIES: Record<string, (side: string) => string> = {
  zones: (side) => `${side} holds every Battle Zone.`,
  "captured-all": (side) => `${side} has captured the whole enemy army.`,
  "turn-limit": (side) => `${side} leads at the turn limit.`,
};

export const ENDING = {
  result({ winners: [seat], ending }: Outcome, { resigned }: State, players: NamedPlayer[]): string {
    if (seat === undefined) return "Neither side prevails.";
    const side = SIDE_NAMES[sideOfSeat(seat)];
    if (ending === "resigned") {
      const losers = resigned.filter((each) => sideOfSeat(each) !== sideOfSeat(seat));
      return `${allOf(losers.map((each) => at(players, each).name))} resigned, so ${side} wins.`;
    }
    return VICTORIES[ending]?.(side) ?? `${side} wins.`;
  },
  length: (turns: number): string => `The battle took ${count(turns, "turn")}.`,
  army: (side: Side, zones: number, figures: number): string =>
    `${SIDE_NAMES[side]}: ${count(zones, "zone")}, ${count(figures, "figure")} standing`,
};

export const GALLERY = {
  board: "Board and wall",
  start: (square: string): string => `starts on ${square}`,
  commander: (commander: number): string => `commander ${commander + 1}`,
};

export const RANGE = {
  wall: "Wall",
  figures: "Figures",
  shortenArc: "Shorten the arc",
  lengthenArc: "Lengthen the arc",
  reset: "Reset",
  cleared: "Field cleared",
  tryAgain: "Can you do it in fewer?",
  landIn: (slot: number, action: SlotAction): string => `Land in slot ${slot + 1}: ${action}`,
  left: (enemies: number): string => `${enemies} left to topple`,
  score: (hits: number, shots: number): string => `${count(hits, "hit")} in ${count(shots, "shot")}`,
};
