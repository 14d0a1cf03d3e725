import type { StepContext } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import { revealChallenge } from "./challenges.ts";
import {
  HOMETREE,
  type Pieces,
  STARTING_CARDS,
  STARTING_WOODSPRITES,
  TEAM_GOAL,
  territoryDeck,
  WOODSPRITES,
} from "./pieces.ts";
import { emit } from "./reducer.ts";
import {
  type Event,
  type HouseRules,
  noDeeds,
  type RuleContext,
  type PublicState,
  type State,
} from "./state.ts";
import { beginTurn } from "./turns.ts";

function rollForFirstPlayer(context: RuleContext): void {
  const { state, pieces, step } = context;
  for (;;) {
    const space = step.chance.pick(pieces.invasionDie);
    const seat = at(pieces.spaces, space).territory;
    if (seat >= state.warriors.length) continue;
    emit(context, { type: "first-player-rolled", seat, space });
    return beginTurn(context, seat);
  }
}

/** The public state once the cards are dealt, before anything is turned over or rolled. */
export function openingState(
  pieces: Pieces,
  players: number,
  { together, headStart }: HouseRules,
): PublicState {
  return {
    teamGoal: together ? TEAM_GOAL : null,
    active: 0,
    turns: 0,
    phase: "invasion",
    startedOnHometree: true,
    secondDie: false,
    pending: null,
    warriors: range(players).map((seat) => ({
      place: HOMETREE,
      points: headStart[seat] ?? 0,
      woodsprites: STARTING_WOODSPRITES,
      handSize: STARTING_CARDS,
      powers: [],
      deeds: noDeeds(pieces),
      resigned: false,
    })),
    rda: pieces.spaces.map(() => 0),
    destruction: 0,
    pool: WOODSPRITES - players * STARTING_WOODSPRITES,
    deckSize: territoryDeck(pieces).length - players * STARTING_CARDS,
    discards: [],
    challenge: null,
    completed: [],
    outcome: null,
  };
}

export function setup(
  pieces: Pieces,
  players: number,
  houseRules: HouseRules,
  step: StepContext<Event>,
): State {
  const deck = step.chance.shuffled(territoryDeck(pieces));
  const state: State = {
    ...openingState(pieces, players, houseRules),
    hands: range(players).map(() => deck.splice(-STARTING_CARDS)),
    deck,
    challengeDeck: step.chance.shuffled(range(pieces.challenges.length)),
  };
  const context = { state, pieces, step };
  revealChallenge(context);
  rollForFirstPlayer(context);
  return state;
}
