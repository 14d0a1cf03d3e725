import type { Outcome, Seat, StepContext, Viewer } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { StepReader } from "../../../engine/vocabulary.ts";
import type { BattleFace, Effect, Pieces, Place } from "./pieces.ts";

/** What a player has done since the face-up Avatar card was turned over. */
export interface Deeds {
  /** Tokens defeated in each territory. */
  defeated: number[];
  /** The most tokens that a space held when the player defeated one there. */
  tallestStack: number;
  battledIn: number[];
  visited: number[];
  cardsPlayed: number;
}

export interface Warrior {
  place: Place;
  points: number;
  woodsprites: number;
  handSize: number;
  /** Power cards in play. */
  powers: number[];
  deeds: Deeds;
  resigned: boolean;
}

type Phase = "invasion" | "movement" | "action";

/** What everyone may see. */
export interface PublicState {
  /** The points that the players need between them, if they play together against the RDA. */
  teamGoal: number | null;
  active: Seat;
  turns: number;
  phase: Phase;
  startedOnHometree: boolean;
  secondDie: boolean;
  /**
   * The Assist being acted out, and the index of its effect that waits for a space or a roll. If the players carry it
   * out, `taken` counts the steps that they chose, and `chosen` is the one that waits.
   */
  pending: { card: number; step: number; taken?: number; chosen?: Effect } | null;
  warriors: Warrior[];
  rda: number[];
  destruction: number;
  pool: number;
  deckSize: number;
  discards: number[];
  challenge: number | null;
  completed: { challenge: number; seat: Seat }[];
  outcome: Outcome | null;
}

export interface State extends PublicState {
  hands: number[][];
  deck: number[];
  challengeDeck: number[];
}

export interface View extends PublicState {
  viewer: Viewer;
  /** Empty for a spectator. */
  hand: number[];
}

export type Action =
  | { type: "roll-invasion" | "battle" | "draw-card" | "draw-woodsprites" | "pass" | "finish" | "claim" }
  /** A step for a card that the players carry out. There are too many to list. */
  | { type: "step"; phrase: string }
  | { type: "move"; to: Place }
  | { type: "play"; card: number }
  | { type: "choose"; space: number };

export type Event =
  | { type: "first-player-rolled"; seat: Seat; space: number }
  | { type: "turn-began"; seat: Seat }
  | { type: "invasion-rolled"; seat: Seat; space: number }
  | { type: "rda-landed"; space: number; from: number | null }
  | { type: "tree-attacked"; space: number; destruction: number }
  | { type: "moved"; seat: Seat; to: Place }
  | { type: "stayed"; seat: Seat; place: Place }
  | { type: "battle-rolled"; seat: Seat; space: number; faces: BattleFace[]; hits: number }
  | { type: "rda-defeated"; seat: Seat; space: number; amount: number }
  | { type: "rda-removed"; seat: Seat; space: number; amount: number }
  | { type: "card-drawn"; seat: Seat; card: number | null }
  | { type: "deck-reshuffled"; size: number }
  | { type: "woodsprites-drawn"; seat: Seat; amount: number }
  | { type: "card-played"; seat: Seat; card: number }
  | { type: "step-chosen"; seat: Seat; words: string }
  | { type: "second-die-granted"; seat: Seat }
  | { type: "challenge-revealed"; challenge: number }
  | { type: "challenge-completed"; seat: Seat; challenge: number; paid: number }
  | { type: "passed"; seat: Seat }
  | { type: "resigned"; seat: Seat }
  | { type: "game-ended"; outcome: Outcome };

export type HouseRules = {
  together: boolean;
  /** The points that each seat starts with. */
  headStart: number[];
};

export const PRINTED_RULES: HouseRules = { together: false, headStart: [] };

export interface Avatar {
  state: State;
  action: Action;
  event: Event;
  view: View;
  options: HouseRules;
  edition: Pieces;
  pieces: Pieces;
}

/** What a rule needs to change the game. */
export interface RuleContext {
  state: State;
  pieces: Pieces;
  step: StepContext<Event>;
  /** Bots look ahead without it. */
  readStep?: StepReader<Effect>;
}

export function activeWarrior(state: PublicState): Warrior {
  return at(state.warriors, state.active);
}

export function rdaOn(state: PublicState, place: Place): number {
  return place < 0 ? 0 : at(state.rda, place);
}

export function noDeeds(pieces: Pieces): Deeds {
  const defeated = pieces.territories.map(() => 0);
  return { defeated, tallestStack: 0, battledIn: [], visited: [], cardsPlayed: 0 };
}

function copyWarrior(warrior: Warrior): Warrior {
  const { deeds } = warrior;
  return {
    place: warrior.place,
    points: warrior.points,
    woodsprites: warrior.woodsprites,
    handSize: warrior.handSize,
    powers: warrior.powers.slice(),
    deeds: {
      defeated: deeds.defeated.slice(),
      tallestStack: deeds.tallestStack,
      battledIn: deeds.battledIn.slice(),
      visited: deeds.visited.slice(),
      cardsPlayed: deeds.cardsPlayed,
    },
    resigned: warrior.resigned,
  };
}

/** Names each field, so that a secret added to the state never reaches a view. */
export function copyPublicState(state: PublicState): PublicState {
  return {
    teamGoal: state.teamGoal,
    active: state.active,
    turns: state.turns,
    phase: state.phase,
    startedOnHometree: state.startedOnHometree,
    secondDie: state.secondDie,
    pending: state.pending && { ...state.pending },
    warriors: state.warriors.map(copyWarrior),
    rda: state.rda.slice(),
    destruction: state.destruction,
    pool: state.pool,
    deckSize: state.deckSize,
    discards: state.discards.slice(),
    challenge: state.challenge,
    completed: state.completed.slice(),
    outcome: state.outcome,
  };
}

export function copyState(state: State): State {
  return Object.assign(copyPublicState(state), {
    hands: state.hands.map((hand) => hand.slice()),
    deck: state.deck.slice(),
    challengeDeck: state.challengeDeck.slice(),
  });
}
