import type { Outcome, Seat, StepContext } from "../../../engine/game.ts";
import type { StepReader } from "../../../engine/vocabulary.ts";
import type { Cue, CueKind, TapeLine } from "../tape/cue.ts";
import type { Face, Pieces } from "./pieces.ts";
import type { Station } from "./station.ts";
import type { Condition, Effect } from "./vocabulary.ts";

export const COMBAT_MOVES = ["force", "dodge", "blaster"] as const;
export type CombatMove = (typeof COMBAT_MOVES)[number];

export type Piece = "figure" | "droid";
export type Pace = "race" | "classic" | "relaxed";
export type Options = { pace: Pace; turnSeconds: number[]; headStart: boolean[]; pupil: "anyone" | "bot" };

export interface PlayerState {
  mission: number;
  figure: string;
  droid: string;
  droidActive: boolean;
  detained: boolean;
  /** One flag for each explosive, in mission order. */
  planted: boolean[];
  /** Data Cards, which lie face up. */
  cards: string[];
  /** Those of them that have been played since the last turn or clip began. They wait until the next begins. */
  heldBack: string[];
  dark: number;
  misses: number;
  left: boolean;
  /** Whether they can become the Pupil. A house rule spares people. */
  mayTurn: boolean;
  /** How long this seat's turn was expected to take at the start, in milliseconds. */
  allowance: number;
}

export type Question =
  | { kind: "move"; steps: number; optional: boolean }
  | { kind: "jump"; to: "conduit" | "tower" }
  | { kind: "take"; from: Seat[]; keysOnly: boolean }
  | { kind: "rival" | "opponent"; among: Seat[] }
  /** A combat. Stored games have it under this name. */
  | { kind: "duel"; rebel: Seat; picked: Seat | null }
  | { kind: "discard" | "banish" }
  /** The next step of a card that the players carry out, if there is one. */
  | { kind: "manual"; text: string }
  /** Asks nothing. It keeps the rest of a card in line until the choices ahead of it have been made. */
  | { kind: "resume" };

/** Something that `seat` must decide before play goes on, the effects that follow it, and their chain. */
export type Choice = Question & { seat: Seat; then: Effect[]; chain: number };

interface TurnState {
  seat: Seat;
  /** `over` lasts until the next turn begins. An `idle` turn is rolled for a prisoner, or missed. */
  phase: "roll" | "idle" | "move" | "done" | "over";
  roll: number;
  again: boolean;
  began: number;
}

/** A cue as it was heard. */
interface SpokenLine {
  kind: CueKind;
  text: string;
  symbol: string | null;
  /** The player it singled out. */
  seat: Seat | null;
}

export interface Clip {
  symbol: string | null;
  /** The play time at which it goes, where there is a wall clock. */
  until: number | null;
  declined: Seat[];
}

/** What a race's tape is fitted by. See `tape-fit.ts`. */
export interface TapeFit {
  /** How many rounds the tape should last, and how many have been played. */
  rounds: number;
  played: number;
  /** How long each seat's turns have lately taken, in milliseconds. */
  usualTurns: number[];
}

/** What everyone may see. Lists other than `players` are replaced, never changed in place. */
export interface PublicState {
  players: PlayerState[];
  trooper: string;
  rotation: number;
  innerOpen: boolean;
  pupil: Seat | null;
  /** Who holds the die. */
  holder: Seat;
  lastRoll: { seat: Seat; face: Face } | null;
  /** A roll made while the last player was still choosing. */
  ahead: { seat: Seat; face: Face } | null;
  turn: TurnState;
  turns: number;
  /** Only the first is asked. */
  choices: Choice[];
  /** How many cards each chain has drawn. See `chains.ts`. */
  chains: number[];
  /** The cards played from a hand since the last turn or clip began. */
  justPlayed: string[];
  /** How many effects cards and orders have asked for in this turn. */
  effectCount: number;
  /** The play time at which the open decision was put. */
  asked: number;
  /** Searches that have been announced, with the turns left before each. Stored games have them under this key. */
  raids: { place: string; turnsLeft: number }[];
  started: boolean;
  /** How long the whole tape takes at its present speed, in milliseconds. */
  tapeLength: number;
  /** With a wall clock, the play time of the start signal, had the tape always run as it does now. */
  zero: number;
  /** Whether the tape winds back when the Pupil stalls. */
  rewinds: boolean;
  /** `null` for a tape whose speed never changes. */
  fit: TapeFit | null;
  /** Without a wall clock, how far the tape has run. */
  elapsed: number;
  heard: SpokenLine | null;
  /** Without a wall clock, who is asked to start the tape. */
  host: Seat;
  addressed: Seat | null;
  clips: Clip[];
  outcome: Outcome | null;
}

export interface State extends PublicState {
  dataDeck: string[];
  forceDeck: string[];
  tape: Cue[];
  nextCue: number;
  firstPick: CombatMove | null;
}

export interface View extends PublicState {
  ownPick: CombatMove | null;
}

export type Action =
  | { type: "roll" | "stay" | "decline" | "answer" | "hear-intro" | "skip-intro" | "stop-tape" | "finish" }
  /** A step for a card that the players carry out. There are too many to list. */
  | { type: "step"; phrase: string }
  | { type: "move"; piece: Piece; to: string }
  | { type: "banish"; to: string }
  | { type: "take"; from: Seat; card: string }
  | { type: "choose"; seat: Seat }
  | { type: "pick"; move: CombatMove }
  | { type: "play" | "discard"; card: string };

export type Cause = "roll" | "order" | "arrest" | "escort" | "banished" | "unplugged";
export type Obstacle =
  | "unplugged"
  | "no-cards"
  | "detained"
  | "no-droid"
  | "no-way"
  | "no-one"
  | "drawn-enough"
  | "turn-full"
  | "out-of-turn";

export type Event =
  /** Play waits for a line that is `aired`. One that has `interrupted` runs over it, on the wall clock. */
  | ({ type: "aired" | "interrupted" } & SpokenLine)
  | { type: "clip-shown"; symbol: string | null; until: number | null }
  | { type: "clip-ended"; symbol: string | null }
  | { type: "inner-opened" | "planet-destroyed" }
  | { type: "turn-began"; seat: Seat; detained: boolean }
  | { type: "rolled"; seat: Seat; face: Face; passedTo: Seat }
  | { type: "moved"; seat: Seat; piece: Piece; path: string[]; cause: Cause }
  | { type: "trooper-moved"; path: string[] }
  | { type: "searched" | "raid-announced"; place: string }
  | { type: "planted"; seat: Seat; explosive: number; place: string }
  | { type: "explosive-found"; seat: Seat; explosive: number; place: string; replant: boolean }
  | { type: "out-of-order"; seat: Seat; place: string; next: string }
  | { type: "drew"; seat: Seat; card: string; heldBack?: true }
  | { type: "discarded"; seat: Seat; card: string }
  | { type: "card-played"; seat: Seat; card: string; half: "outer" | "inner"; held: boolean }
  | { type: "force-drawn"; seat: Seat; card: string; half: "light" | "dark" }
  | { type: "took"; seat: Seat; from: Seat; card: string }
  | { type: "step-chosen"; seat: Seat; words: string }
  | { type: "dark-changed"; seat: Seat; by: number }
  | { type: "turns-lost"; seat: Seat; amount: number }
  | { type: "rewound"; by: number }
  | { type: "rotated"; rotation: number }
  | { type: "turned"; seat: Seat; tied: Seat[] }
  | { type: "duel-began"; pupil: Seat; rebel: Seat }
  | { type: "duel-fought"; pupil: Seat; rebel: Seat; moves: CombatMove[]; winner: Seat | null }
  | { type: "condition-unmet"; seat: Seat; condition: Condition }
  | { type: "thwarted"; seat: Seat; obstacle: Obstacle }
  | { type: "detained" | "freed" | "droid-activated" | "turn-missed" | "stayed"; seat: Seat }
  | { type: "picked" | "answered" | "left" | "reactor-destroyed"; seat: Seat };

export interface DeathStar {
  state: State;
  action: Action;
  event: Event;
  view: View;
  options: Options;
  edition: { pieces: Pieces; lines: TapeLine[]; ownTape: Cue[] | null };
  pieces: Pieces;
}

/** A state on its board: all that a rule needs if it only reads. */
export interface Situation {
  state: PublicState;
  station: Station;
  /** Whether the tape runs on a wall clock. */
  timed: boolean;
}

/** What a rule needs if it changes the state. */
export interface RuleContext extends Situation {
  state: State;
  step: StepContext<Event>;
  /** The chain that is being carried out, as an index into `chains`. */
  chain: number;
  /** Only a person's action needs it. */
  readStep?: StepReader<Effect>;
}
