import type { Reducer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { Pieces } from "./pieces.ts";
import type { Event, RuleContext, PlayerState, PublicState } from "./state.ts";

function without(cards: string[], card: string): string[] {
  return cards.toSpliced(cards.indexOf(card), 1);
}

/** Of two like cards, the one held back leaves the hand first. Returns whether this was such a one. */
function giveUp(player: PlayerState, card: string): boolean {
  const wasHeldBack = player.heldBack.includes(card);
  player.cards = without(player.cards, card);
  if (wasHeldBack) player.heldBack = without(player.heldBack, card);
  return wasHeldBack;
}

function readyPlayedCards(state: PublicState): void {
  if (state.justPlayed.length === 0) return;
  state.justPlayed = [];
  for (const player of state.players) player.heldBack = [];
}

function applyToPlayer(state: PublicState, event: Extract<Event, { seat: Seat }>): void {
  const player = at(state.players, event.seat);
  switch (event.type) {
    case "turn-began":
      state.turn = { ...state.turn, seat: event.seat, phase: "roll", again: false };
      readyPlayedCards(state);
      break;
    case "rolled":
      state.lastRoll = { seat: event.seat, face: event.face };
      state.holder = event.passedTo;
      break;
    case "moved":
      player[event.piece] = at(event.path, event.path.length - 1);
      break;
    case "planted":
    case "explosive-found":
      player.planted = player.planted.with(event.explosive, event.type === "planted");
      break;
    case "drew":
      player.cards = [...player.cards, event.card];
      if (event.heldBack) player.heldBack = [...player.heldBack, event.card];
      break;
    case "took":
      if (giveUp(at(state.players, event.from), event.card))
        player.heldBack = [...player.heldBack, event.card];
      player.cards = [...player.cards, event.card];
      break;
    case "discarded":
      giveUp(player, event.card);
      break;
    case "card-played":
      if (!event.held) break;
      player.cards = without(player.cards, event.card);
      state.justPlayed = [...state.justPlayed, event.card];
      break;
    case "dark-changed":
      player.dark += event.by;
      break;
    case "turns-lost":
      player.misses += event.amount;
      break;
    case "turn-missed":
      player.misses -= 1;
      break;
    case "detained":
    case "freed":
      player.detained = event.type === "detained";
      break;
    case "droid-activated":
      player.droidActive = true;
      break;
    case "turned":
      state.pupil = state.addressed = event.seat;
      break;
    case "answered":
      state.addressed = null;
      break;
    case "left":
      player.left = true;
      player.cards = [];
      break;
    default:
  }
}

/** No event announces a choice, a step of the turn or the passing of time, so the rules set those themselves. */
export const applyEvent: Reducer<PublicState, Event, Pieces> = (state, event) => {
  switch (event.type) {
    case "aired":
    case "interrupted":
      state.heard = { kind: event.kind, text: event.text, symbol: event.symbol, seat: event.seat };
      state.addressed = event.seat ?? state.addressed;
      state.started ||= event.kind === "start";
      break;
    case "clip-shown":
    case "clip-ended":
      state.clips = state.clips.filter(({ symbol }) => symbol !== event.symbol);
      if (event.type === "clip-ended") break;
      state.clips.push({ symbol: event.symbol, until: event.until, declined: [] });
      readyPlayedCards(state);
      break;
    case "inner-opened":
      state.innerOpen = true;
      break;
    case "trooper-moved":
      state.trooper = at(event.path, event.path.length - 1);
      break;
    case "duel-fought":
      state.choices = state.choices.slice(1);
      break;
    case "rewound":
      state.zero += event.by;
      break;
    case "rotated":
      state.rotation = event.rotation;
      break;
    default:
      if ("seat" in event) applyToPlayer(state, event);
  }
};

/** How a rule changes the public state: it applies an event, and tells everyone. */
export function emit({ state, station, step }: RuleContext, event: Event): void {
  applyEvent(state, event, station.pieces);
  step.emit(event);
}
