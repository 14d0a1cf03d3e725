import type { ZodType } from "zod";
import { BOT_LEVELS, type BotLevel } from "./bot-levels.ts";
import type { Chance } from "./chance.ts";
import type { OptionSpecs } from "./options.ts";
import type { Seat, GameTypes, Tagged } from "./game-types.ts";
import type { LabMeasures } from "./lab-measures.ts";
import type { Ladder } from "./ladder.ts";
import type { PortraitId } from "./portraits.ts";
import type { ReviewGuide } from "./review-guide.ts";

export { BOT_LEVELS };
export type { BotLevel, Seat, GameTypes, Tagged };

/** A seat, or `null` for a spectator or the shared screen. */
export type Viewer = Seat | null;

export interface Outcome {
  winners: Seat[];
  ending: string;
}

/** An edition as it is stored: each file's text by its name. A picture is `pictures/NAME`, in Base64. */
export type EditionFiles = Record<string, string>;

export interface Player {
  bot: boolean;
}

/** What rules may use while they change a state. */
export interface StepContext<Event> {
  chance: Chance;
  /** Play time in milliseconds, which leaves out pauses and downtime. */
  now: number;
  /** Tells everyone. */
  emit(event: Event): void;
  /** Tells `secret` to one seat, and `publicEvent` to everyone else. */
  emitSecret(seat: Seat, secret: Event, publicEvent: Event): void;
}

/**
 * Makes the change that an event stands for, in a copy of the public state that the caller owns. It depends on its
 * arguments alone. It does not return a new state, because search runs it for every event that it tries.
 */
export type Reducer<State, Event, Pieces> = (state: State, event: Event, pieces: Pieces) => void;

/** The part of the rules that runs against a wall clock. All times are play times. */
export interface WallClock<S extends GameTypes> {
  /** When the clock must next act. */
  nextCue(state: S["state"]): number | null;
  /** Called with `step.now` at the cue's own time. It must move `nextCue` on. */
  applyCue(state: S["state"], step: StepContext<S["event"]>): void;
  /** When a bot in this seat takes one of its legal actions. */
  botActsAt(state: S["state"], seat: Seat): number;
  /** When the default action is played for a seat that the game is waiting on. */
  deadline(state: S["state"], seat: Seat): number | null;
  /** Whether the table offers a pause button. */
  pausable: boolean;
}

/** An action that holds no decision, which Roll for me takes for a person. */
export interface ForcedAction<Action = Tagged> {
  action: Action;
  /** Whether, for all that the others can see, the seat might have had a choice. */
  isSecret: boolean;
}

/** A game's rules, loaded with one edition and one set of options. */
export interface Rules<S extends GameTypes = GameTypes> {
  pieces: S["pieces"];
  setup(players: Player[], step: StepContext<S["event"]>): S["state"];
  /** Several seats may have actions at once. A continuous action is listed by presets. */
  legalActions(state: S["state"], seat: Seat): S["action"][];
  /** The seats without whose action play cannot go on. Any other seat's actions are optional. */
  waitingOn(state: S["state"]): Seat[];
  /** Nothing if the action is allowed, or else why not, in the player's words. */
  check(state: S["state"], seat: Seat, action: S["action"]): string | undefined;
  /** Changes `state`, a copy that the engine made. The action has passed `check`. */
  apply(state: S["state"], seat: Seat, action: S["action"], step: StepContext<S["event"]>): void;
  /** Built up from what the viewer may see; never the state with fields removed. */
  view(state: S["state"], viewer: Viewer): S["view"];
  /** A full state that would give this view, with the secrets made up. */
  sampleState(view: S["view"], chance: Chance): S["state"];
  copy(state: S["state"]): S["state"];
  /** A legal action in words, unlike those of the seat's other legal actions. */
  label(state: S["state"], seat: Seat, action: S["action"]): string;
  /** What a timer plays for a seat that the game is waiting on. */
  defaultAction(state: S["state"], seat: Seat, chance: Chance): S["action"];
  /**
   * Of the legal `actions` of a seat that the game is waiting on, the one that holds no decision. If this is left
   * out, that is a seat's only action, and it counts as secret.
   */
  forcedAction?(state: S["state"], seat: Seat, actions: S["action"][]): ForcedAction<S["action"]> | null;
  /** Takes a seat out of the game. The engine calls it at most once a seat. */
  resign(state: S["state"], seat: Seat, step: StepContext<S["event"]>): void;
  outcome(state: S["state"]): Outcome | null;
  /** Goes up by one for each turn of any player. Search looks ahead by it, and the lab reports its last value. */
  turnCounter(state: S["state"]): number;
  /** Present only when these options race a wall clock. */
  clock?: WallClock<S>;
}

/** All that a bot is told. */
export interface Prompt<S extends GameTypes = GameTypes> {
  seat: Seat;
  view: S["view"];
  /** Never empty. */
  actions: S["action"][];
  /** False when every action is optional. */
  mustAct: boolean;
  chance: Chance;
}

export interface Bot<S extends GameTypes = GameTypes> {
  /** `null` lets an optional action go by. The bot is asked again after the next step. */
  choose(prompt: Prompt<S>): S["action"] | null;
}

/** One of the listed actions, and a line that says why, from what the seat can see. */
export interface ExplainedAction<S extends GameTypes = GameTypes> {
  action: S["action"];
  why: string;
}

export interface EventTraits {
  /** Whether it shows somebody something hidden, which puts the step beyond undo. */
  reveals: boolean;
  /** How long a screen shows it at the `brisk` tempo, in milliseconds. Bots wait that long. */
  showFor: number;
  /** Shown in full even when a bot's turn is shown quickly, as speech and flight must be. */
  keepsTime?: boolean;
}

export interface NamedPlayer extends Player {
  name: string;
  /** Only at a table. A lesson and a replay have none. */
  portrait?: PortraitId;
}

/** What is fixed for a table, and is all that words for events need. */
export interface GameContext<S extends GameTypes = GameTypes> {
  pieces: S["pieces"];
  options: S["options"];
  players: NamedPlayer[];
}

/** How many of something an edition has, beside how many the printed game has. */
export interface PrintedCount {
  file: string;
  what: string;
  actual: number;
  printed: number;
}

/** What the tools for editions need to know of a game's files. */
export interface EditionFormat<S extends GameTypes = GameTypes> {
  /** The shape of `edition.yaml`. */
  manifest: ZodType;
  /** Files that an edition may have, and the built-in one has not. */
  optionalFiles: string[];
  /** The patterns that a cell may hold, by where they go. */
  phrases: Record<string, string[]>;
  printedCounts(edition: S["edition"]): PrintedCount[];
  /** The names of the pictures that its cards carry. */
  pictures(edition: S["edition"]): string[];
  /** What can be played, but is likely a mistake. */
  warnings(edition: S["edition"]): { file: string; message: string; suggestion: string }[];
}

/** A game with every member present. `defineGame` makes one from a shorter definition. */
export interface Game<S extends GameTypes = GameTypes> {
  id: string;
  title: string;
  /** One line for the catalogue. */
  summary: string;
  playerCounts: number[];
  /** The count that a quick game against bots uses. */
  suggestedPlayers: number;
  /** Goes up when stored states or events change shape, together with `migrate`. */
  stateVersion: number;
  /** Goes up when the same inputs no longer give the same game. */
  rulesVersion: number;
  options: OptionSpecs;
  /** The shape of an action. Whether one is legal is for `check` to say. */
  action: ZodType<S["action"]>;
  /** The types of action that take milliseconds to apply. A server takes only so many a second. */
  costlyActions?: S["action"]["type"][];
  /** One entry for each type of event. */
  events: Record<S["event"]["type"], EventTraits>;
  /** A sentence for a log or a printed story, or `null` to leave the event out. */
  describe(event: S["event"], context: GameContext<S>): string | null;
  /** Throws a `Refusal` that lists what is wrong with the files. */
  readEdition(files: EditionFiles): S["edition"];
  editionFormat: EditionFormat<S>;
  load(edition: S["edition"], options: S["options"], players: number): Promise<Rules<S>>;
  /** `iterations` stands in for the budget that `hard` searches with. */
  bot(level: BotLevel, rules: Rules<S>, options: S["options"], iterations?: number): Bot<S>;
  /** What `hard` would do, or `null` if it would wait. */
  hint(
    prompt: Prompt<S>,
    rules: Rules<S>,
    options: S["options"],
    iterations?: number,
  ): ExplainedAction<S> | null;
  /** What a review goes by, or why a game with these options has none. Left out, the game has no review. */
  review?(
    rules: Rules<S>,
    options: S["options"],
    players: number,
    files: EditionFiles,
  ): ReviewGuide<S, Rules<S>> | string;
  /** What the lab measures beyond wins and turns. */
  labMeasures(pieces: S["pieces"], options: S["options"]): LabMeasures<S>;
  /** Opponents of rising difficulty for someone alone, and the set-ups of the game of the day. */
  ladder?: Ladder;
  /** Converts what an older `stateVersion` stored to the present shapes. */
  migrate?: {
    state(state: object, from: number): S["state"];
    event(event: Tagged, from: number): S["event"];
  };
}
