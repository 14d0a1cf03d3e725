import type { ComponentType } from "react";
import type { Outcome, Seat, GameContext, GameTypes, Tagged } from "../engine/game.ts";
import type { Lesson } from "../engine/lesson.ts";
import type { Move } from "../engine/referee.ts";
import type { StoryFacts } from "../engine/story.ts";
import type { Names, Vocabulary } from "../engine/vocabulary.ts";
import type { GameEditor } from "./editor/editor.ts";
import type { Score } from "./music/score.ts";
import type { Sound } from "./sound.ts";

/** An event as a screen gets it. `showFor` is how long it has to animate it, and may be 0. */
export type Shown<Event> = Event & { seq: number; showFor: number };

/** A seat that is played from this device. */
export interface OwnSeat<S extends GameTypes> {
  seat: Seat;
  /** This seat's own view. It has the seat's secrets, unless `secrets` says that they are hidden. */
  view: S["view"];
  /** Empty while an action is on its way and, unless a wall clock runs, while events are being shown. */
  moves: Move<S["action"]>[];
  /** The shell shows the reason if it is refused. */
  act(action: S["action"]): void;
  /** Shows other devices a move that is still being made: up to 8 numbers, or none to give it up. They read `currentPreview`. */
  preview?: (values: number[]) => void;
  /** Only on a device with several seats, in a game with `isSecretMove`, while `hasSecrets` holds. */
  secrets?: {
    /** Until its owner asks, `view` is a spectator's and `moves` leaves out the secret ones. */
    isShown: boolean;
    /** Whether the seat has any move now, secret or not. */
    canAct: boolean;
    toggle: () => void;
  };
}

export interface ScreenClock {
  /** Play time now. It is a function, so that only what reads it each frame has to redraw. */
  now: () => number;
  running: boolean;
}

/**
 * - `whole`: the board and the controls of `seats`, which is empty for a spectator or a replay
 * - `tv`: the board alone, read from a sofa; `seats` is empty
 * - `controller`: a phone beside a TV, with controls made for the hand and no more board than they need
 */
export type ScreenMode = "whole" | "tv" | "controller";

export interface ScreenProps<S extends GameTypes> extends GameContext<S> {
  layout: ScreenMode;
  /** The view being displayed, up to but without `event`. It has secrets only on a device with exactly one seat. */
  view: S["view"];
  /** The event being shown now. Each is a new object, so it can be an effect's dependency. */
  event: Shown<S["event"]> | null;
  /** Recent events that have been shown or skipped, oldest first. Not to be animated or spoken. */
  past: Shown<S["event"]>[];
  seats: OwnSeat<S>[];
  /** The seats that the game is waiting on, as of `view`. */
  waitingOn: Seat[];
  /** Set once the last event has been shown. */
  outcome: Outcome | null;
  clock: ScreenClock;
  /** Ends `event` now, on this device alone. Given at a table. */
  skipEvent?: () => void;
}

export interface EndingProps<S extends GameTypes> extends GameContext<S> {
  view: S["view"];
  outcome: Outcome;
}

/** A move that a review shows. It is there to be seen, and cannot be made. */
export interface ShownMoveProps<S extends GameTypes> extends GameContext<S> {
  seat: Seat;
  /** The seat's view just before the move. */
  view: S["view"];
  move: Move<S["action"]>;
}

/** One part of the position in words. */
export interface Topic {
  topic: string;
  sentences: string[];
}

/** An owner's card that the vocabulary cannot say, while it waits for `seat` to act on it. */
export interface ManualCard<Action = Tagged> {
  seat: Seat;
  text: string;
  /** What the player of this name is doing with it. */
  status: (name: string) => string;
  done: Move<Action>;
  /** What the player may choose from. `action` makes the move for a step that is written as its pattern is. */
  steps?: {
    load: () => Promise<{ vocabulary: Vocabulary; names: Names }>;
    action: (phrase: string) => Action;
  };
}

/** What a game draws and sounds. `defineScreen` fills in the defaults. The shell supplies the top bar, the log, "Your moves" and the Game over dialog. */
export interface GameScreen<S extends GameTypes = GameTypes> {
  /** A class that sets this game's values for the tokens in `tokens.css`. */
  theme: string;
  /** Fills the `Measured` box that it is given, with a `GameLayout`. */
  Screen(props: ScreenProps<S>): React.ReactNode;
  /** How to play, in our own words, with what is reconstructed marked. Without it, the shell has no such button. */
  HowToPlay?(props: GameContext<S>): React.ReactNode;
  /** The board and every card, die and figure of an edition, drawn as they will play. As tall as it needs. */
  Gallery(props: GameContext<S>): React.ReactNode;
  /** The scene and summary under the Game over heading and the winners' names. */
  Ending(props: EndingProps<S>): React.ReactNode;
  /** What Game over needs to tell the turning point and give awards. `events` is the whole public log. */
  story?(events: S["event"][], context: GameContext<S>, outcome: Outcome): StoryFacts;
  /** For a game with a review. Without it, Game over offers none. */
  review?: {
    /** The board with one move marked on it. It fills its `Measured` box with a `ShownMoveLayout`. */
    ShownMove(props: ShownMoveProps<S>): React.ReactNode;
    /** Whether a game with these options has a review. Without it, every game has. */
    isOffered?(context: GameContext<S>): boolean;
  };
  /** The position in words, for those who cannot see the board. Each answer is a few short sentences. */
  inWords(view: S["view"], context: GameContext<S>, playTime: number): Topic[];
  seatColour(seat: Seat, context: GameContext<S>): string;
  /** The same function as the game's own `describe`. */
  describe(event: S["event"], context: GameContext<S>): string | null;
  /** The view once `event` has been shown, so that a step's events land one by one. It must not change `view`. */
  advance(view: S["view"], event: S["event"], context: GameContext<S>): S["view"];
  /** For a game with secret hands: whether offering this move gives one away. */
  isSecretMove?(action: S["action"]): boolean;
  /** Whether the `seats` that share a device have anything to hide from each other now. Without it, they always do. */
  hasSecrets?(view: S["view"], seats: Seat[]): boolean;
  /** The shell shows it above the screen, with the player's buttons. */
  manualCard?(view: S["view"], context: GameContext<S>): ManualCard<S["action"]> | null;
  /** Whether the event only shows again what was just seen. It is left out with reduced motion, and on a phone whose player moves next. */
  isRepeat?(event: S["event"]): boolean;
  /** Played by the shell as the event starts. */
  sound(event: S["event"]): Sound | null;
  /** Played by the shell while a game at a table is in play. */
  music?: Score;
  /** What `music` follows, from 0 to 1. Others may hear it, so it must use only what is public. */
  tension?(view: S["view"], context: GameContext<S>, playTime: number): number;
  /** Whether this table plays a video that was picked on this device. Its sound then takes the music's place. */
  playsOwnVideo?(context: GameContext<S>): boolean;
}

/** A page of a game that needs no table, such as a practice range. */
interface ExtraPage<S extends GameTypes = GameTypes> {
  /** Its address is `<game>/<path>`. */
  path: string;
  label: string;
  /** If the page has a daily challenge, the label of the link to it from beside the game of the day. */
  dailyLabel?: string;
  /** The page fills the window under the shell's top bar, in a `Measured` box. */
  load(builtInEdition: () => Promise<S["edition"]>): Promise<{ default: ComponentType }>;
}

/** What the home page knows of a game. Keep it light: everything else loads when the game is opened. */
export interface GameEntry {
  /** The same as the game's own, so that it is known without a server. */
  title: string;
  /** The address of a 16:10 picture. */
  cover: string;
  load(): Promise<{ screen: GameScreen }>;
  lesson?(): Promise<{ lesson: Lesson }>;
  /** For a game with a folder in `editions/`, which then has a page for your own box. */
  editor?(): Promise<{ editor: GameEditor }>;
  /** For a game that can be played to a video of one's own: the address of a cue sheet to start from. */
  exampleCueSheet?: string;
  extraPages: ExtraPage[];
}
