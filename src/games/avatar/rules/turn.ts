import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { battle } from "./battle.ts";
import { discardPending, playCard, resumeAssist } from "./cards.ts";
import { completeChallenges } from "./challenges.ts";
import { openActions } from "./choices.ts";
import { drawCard, drawWoodsprites } from "./drawing.ts";
import { invade } from "./invasion.ts";
import { movePawn } from "./movement.ts";
import { HOMETREE, WOODSPRITES_A_DRAW } from "./pieces.ts";
import { type Action, activeWarrior, type Play } from "./state.ts";
import { endGame, seatsInPlay } from "./winning.ts";

export function beginTurn(play: Play, seat: Seat): void {
  const { state, turn } = play;
  state.active = seat;
  state.turns += 1;
  state.phase = "invasion";
  state.secondDie = false;
  state.startedOnHometree = activeWarrior(state).place === HOMETREE;
  turn.emit({ type: "turn-began", seat });
  completeChallenges(play);
}

function endTurn(play: Play): void {
  const { state } = play;
  if (state.outcome !== null) return;
  const seats = seatsInPlay(state);
  beginTurn(play, seats.find((seat) => seat > state.active) ?? at(seats, 0));
}

function takeStep(play: Play, action: Action): void {
  const { state, turn } = play;
  switch (action.type) {
    case "roll-invasion":
      state.phase = "movement";
      return invade(play, 1);
    case "move":
      state.phase = "action";
      return movePawn(play, action.to);
    case "battle":
      return battle(play);
    case "draw-card":
      return drawCard(play);
    case "draw-woodsprites":
      return drawWoodsprites(play, WOODSPRITES_A_DRAW);
    case "pass":
      return turn.emit({ type: "passed", seat: state.active });
    case "play":
      return playCard(play, action.card);
    case "choose":
      return resumeAssist(play, action.space);
  }
}

/** The only action left, when everyone can see that no card could come first. Rolls are never forced. */
function forcedAction({ state, pieces }: Play): Action | null {
  if (state.outcome !== null || state.pending !== null || state.phase !== "action") return null;
  const { handSize, woodsprites } = activeWarrior(state);
  if (handSize > 0 && pieces.cards.some(({ cost }) => cost <= woodsprites)) return null;
  const actions = openActions(state, pieces);
  return actions.length === 1 ? at(actions, 0) : null;
}

export function applyAction(play: Play, action: Action): void {
  const { state } = play;
  const endsTurn = state.phase === "action" && state.pending === null && action.type !== "play";
  if (state.pending !== null && action.type !== "choose") resumeAssist(play, HOMETREE);
  else takeStep(play, action);
  completeChallenges(play);
  if (endsTurn) return endTurn(play);
  const forced = forcedAction(play);
  if (forced) applyAction(play, forced);
}

/** The leaver's Woodsprites go back to the pool. Their cards stay out of the game, unseen. */
export function resign(play: Play, seat: Seat): void {
  const { state, turn } = play;
  const warrior = at(state.warriors, seat);
  warrior.resigned = true;
  state.pool += warrior.woodsprites;
  warrior.woodsprites = 0;
  turn.emit({ type: "resigned", seat });
  const remaining = seatsInPlay(state);
  const fewestToPlayOn = state.teamGoal === null ? 2 : 1;
  if (remaining.length < fewestToPlayOn) return endGame(play, remaining, "resigned");
  if (seat !== state.active) return;
  discardPending(play);
  endTurn(play);
}
