import type { Outcome, Seat, StepContext, Viewer } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { BattleFace, Pieces, Place } from "./pieces.ts";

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

export type Phase = "invasion" | "movement" | "action";

/** All that everyone at the table can see. */
export interface Scene {
  /** The points that the players need between them, if they play together against the RDA. */
  teamGoal: number | null;
  active: Seat;
  turns: number;
  phase: Phase;
  startedOnHometree: boolean;
  secondDie: boolean;
  /** The Assist being acted out, and the effect that waits for a space or a roll. */
  pending: { card: number; step: number } | null;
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

export interface State extends Scene {
  hands: number[][];
  deck: number[];
  challengeDeck: number[];
}

export interface View extends Scene {
  viewer: Viewer;
  /** Empty for a spectator. */
  hand: number[];
}

export type Action =
  | { type: "roll-invasion" | "battle" | "draw-card" | "draw-woodsprites" | "pass" }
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
export interface Play {
  state: State;
  pieces: Pieces;
  turn: StepContext<Event>;
}

export function activeWarrior(scene: Scene): Warrior {
  return at(scene.warriors, scene.active);
}

export function rdaOn(scene: Scene, place: Place): number {
  return place < 0 ? 0 : at(scene.rda, place);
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
export function copyScene(scene: Scene): Scene {
  return {
    teamGoal: scene.teamGoal,
    active: scene.active,
    turns: scene.turns,
    phase: scene.phase,
    startedOnHometree: scene.startedOnHometree,
    secondDie: scene.secondDie,
    pending: scene.pending && { ...scene.pending },
    warriors: scene.warriors.map(copyWarrior),
    rda: scene.rda.slice(),
    destruction: scene.destruction,
    pool: scene.pool,
    deckSize: scene.deckSize,
    discards: scene.discards.slice(),
    challenge: scene.challenge,
    completed: scene.completed.slice(),
    outcome: scene.outcome,
  };
}

export function copyState(state: State): State {
  return Object.assign(copyScene(state), {
    hands: state.hands.map((hand) => hand.slice()),
    deck: state.deck.slice(),
    challengeDeck: state.challengeDeck.slice(),
  });
}
