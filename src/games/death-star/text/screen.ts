import type { Seat } from "../../../engine/game.ts";
import { allOf, capitalised, count } from "../../../engine/words.ts";
import { EXPLOSIVES } from "../rules/pieces.ts";
import type { Threat } from "../rules/threats.ts";

/** A sentence whose blanks are seats. The screen writes each as the player's name, in their colour. */
export type SentenceWithSeats = (string | Seat)[];

export const BOARD = { label: "The station", zoomOut: "Show the whole board", danger: "Danger!" };

export const CONTROLS = {
  label: "Controls",
  canWin: "Win the game!",
  die: "The die",
  dieShows: (face: number | string) => `The die shows ${face}`,
  roll: "Roll",
  decline: "Keep my cards",
  more: "More",
  close: "Close",
};

export const HAND = {
  title: "Data Cards",
  empty: "No Data Cards yet",
  canPlay: "Play a card",
  size: (cards: number) => count(cards, "Data Card"),
  owner: (name: string) => `${name}’s`,
  verbs: { take: "Take", discard: "Give up", play: "Play" },
};

export const MISSION = {
  card: "Mission Card:",
  label: (name: string) => `Mission: ${name}`,
  next: (room: string) => `Next: ${room}`,
  done: "All planted",
  keys: "Keys",
  key: (colour: string, isHeld: boolean) => (isHeld ? `${colour} key held` : `${colour} key needed`),
  gantry: "Gantry",
  towers: "Towers",
  tower: (tower: string, colour: string) => `${tower} shows ${colour}`,
  pupil: "The Pupil",
  pupilKeys: "Needs no keys",
  pupilMoves: "The Pupil moves either way, on any level, with no keys.",
};

export const ROSTER = {
  label: "Players",
  left: "Has left",
  pupil: "The Pupil",
  detained: "Detained",
  misses: (turns: number) => `Misses ${count(turns, "turn")}`,
  asleep: "Droid asleep",
  plugged: "Plugged in",
  unplugged: "Unplugged",
  leads: "Leads",
  sharesLead: "Tied",
  darkSide: "Dark side",
  darkest: "Darkest",
  threats: {
    arrest: "In his sights!",
    unplugging: "Droid at risk",
    search: "Search coming!",
  } satisfies Record<Threat, string>,
  /** A screen reader says this after the number of dark side points. */
  facts(planted: number, cards: number, colour: string, holdsDie: boolean): string {
    const facts = ["on the dark side", count(planted, "explosive"), count(cards, "card"), colour];
    return (holdsDie ? [...facts, "holds the die"] : facts).join(", ");
  },
};

export const COMBAT = {
  disk: "Combat Disk",
  takeDisk: (name: string) => `${name}: take the disk`,
  corner: (number: number) => `Corner ${number}`,
  beats: (move: string) => `beats ${move}`,
  peek: "Hold to peek",
  attacks: (pupil: Seat, rebel: Seat) => [pupil, " attacks ", rebel],
  pick: (seat: Seat) => [seat, ", pick in secret"],
  nonePicked: "Both are picking",
  onePicked: "One pick is in",
  title: "Combat!",
  pupil: "The Pupil",
  rebel: "Rebel",
  picking: "Picking…",
  ready: "Ready",
  count: ["One", "Two", "Three!"],
  counting: "Both picks are in",
  draw: "A draw. Again!",
  wins: (winner: Seat) => [winner, " wins"],
  rule: (strong: string, weak: string) => `${capitalised(strong)} beats ${capitalised(weak)}`,
  because: (strong: string, weak: string) => `${capitalised(strong)} beats ${capitalised(weak)}.`,
  same: (move: string) => `Both picked ${capitalised(move)}.`,
  rebelLoses: (rebel: Seat, hasCards: boolean) => [
    rebel,
    hasCards ? " loses a card and a turn." : " loses a turn.",
  ],
  pupilLoses: (pupil: Seat) => [pupil, " is sent away."],
};

export const BANNERS = {
  drew: (seat: Seat) => [seat, " draws"],
  played: (seat: Seat) => [seat, " plays"],
  took: (seat: Seat, from: Seat) => [seat, " robs ", from],
  force: (seat: Seat, half: string) => [seat, `: ${half} side`],
  planted: (seat: Seat, number: number) => [seat, ` plants ${number} of ${EXPLOSIVES}`],
  found: (seat: Seat) => [seat, " loses an explosive"],
  foundIn: (room: string) => `Found in a search of ${room}`,
  outOfOrder: "Not this room yet",
  comesFirst: (room: string) => `${room} comes first`,
  detained: (seat: Seat) => [seat, " is detained"],
  innerOpen: "Inner Level open",
  turned: (seat: Seat) => [seat, " is the Pupil"],
  tie: (names: string[]) => `Chance chose among ${allOf(names)}.`,
  pupilGoal: "New goal: hunt the Rebels until the countdown ends.",
};

export const MONITOR = {
  label: "The tape",
  timeLeft: (planet: string) => `Time left for ${planet}`,
  beforeFirstLine: "The tape is in the machine.",
  beforeFirstEvent: "Plant six explosives before time runs out.",
  to: (name: string) => `To ${name}:`,
  clips: (clips: string[]) => `Memory Bank: ${clips.join(", ")}`,
  anyCard: "any card",
  start: "Go! Go! Go!",
  escape: "Detention Block Escape",
  alarm: "Inner Level open",
  pupil: "The Pupil is called",
  countdown: "The weapon is charging",
};

export const OWN_VIDEO = {
  missing: "This table plays to your own tape.",
  skipEnding: "Skip to the result",
  choose: "Choose the video",
  change: "Change the video",
  muted: "Tap for sound",
};

export const ENDING = {
  planetPicture: "The planet explodes",
  stationPicture: "The Death Star explodes",
  lost: (planet: string) => `${planet} is gone. The Rebels ran out of time.`,
  saved: (planet: string) => `The reactor blows, and ${planet} is saved.`,
  pupil: (seat: Seat, hasLeft: boolean) => [
    seat,
    hasLeft ? " served Lord Vader, and left the game" : " served Lord Vader",
  ],
  rebel: (seat: Seat, planted: number, hasLeft: boolean) => [
    seat,
    hasLeft
      ? ` planted ${planted} of ${EXPLOSIVES}, and left the game`
      : ` planted ${planted} of ${EXPLOSIVES}`,
  ],
};

export const GALLERY = {
  invitation: "Touch any place to learn what it is.",
  die: "The die",
  missions: "Mission Cards",
  dataCards: "Data Cards",
  forceCards: "Force Cards",
  dataHalves: (outer: string, inner: string) => `Outer: ${outer} Inner: ${inner}`,
  forceHalves: (light: string, dark: string) => `Light: ${light} Dark: ${dark}`,
};
