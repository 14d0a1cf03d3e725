import type { Chance } from "../../../engine/chance.ts";
import type { ForcedAction, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { playableCards } from "./cards.ts";
import { answersTo, askedSeats } from "./choices.ts";
import { hasPlantedAll, nextTarget } from "./mission.ts";
import { awaitedForClip } from "./cues.ts";
import type { Action, Situation } from "./state.ts";
import { playerAt, seatsFrom } from "./public-state.ts";
import * as turns from "./turns.ts";

export function waitingOn(situation: Situation): Seat[] {
  const { outcome, started, choices, turn } = situation.state;
  if (outcome) return [];
  if (!started) return situation.timed ? [] : seatsFrom(situation.state, situation.state.host).slice(0, 1);
  if (choices[0]) return askedSeats(choices[0]);
  const holders = awaitedForClip(situation);
  if (holders.length > 0) return holders;
  return turn.phase === "idle" ? [] : [turn.seat];
}

/** The actions of a seat that the game is waiting on, one of which moves it on. */
export function requiredActions(situation: Situation): Action[] {
  const { started, choices, turn } = situation.state;
  if (!started) return [{ type: "hear-intro" }];
  if (choices[0]) return answersTo(situation, choices[0]);
  if (awaitedForClip(situation).length > 0) return [{ type: "decline" }];
  return turn.phase === "move" ? turns.movesForRoll(situation) : [{ type: "roll" }];
}

export function legalActions(situation: Situation, seat: Seat): Action[] {
  const { state } = situation;
  if (state.outcome || playerAt(situation, seat).left) return [];
  if (!state.started)
    return situation.timed ? [{ type: "skip-intro" }] : [{ type: "hear-intro" }, { type: "skip-intro" }];
  const actions: Action[] = hasPlantedAll(situation, seat) ? [{ type: "stop-tape" }] : [];
  if (waitingOn(situation).includes(seat)) actions.push(...requiredActions(situation));
  if (turns.earlyRoller(situation) === seat) actions.push({ type: "roll" });
  for (const card of playableCards(situation, seat)) actions.push({ type: "play", card });
  if (state.addressed === seat) actions.push({ type: "answer" });
  return actions;
}

/**
 * The rulebook has players answer Lord Vader and stop the tape themselves, so neither is done for them. An answer
 * can still be given after a roll, so it is no alternative to one. Cards lie face up, so nothing here is secret.
 */
export function forcedAction(actions: Action[]): ForcedAction<Action> | null {
  const [action, other] = actions.filter(({ type }) => type !== "answer");
  return action && !other && action.type !== "stop-tape" && action.type !== "finish"
    ? { action, isSecret: false }
    : null;
}

/** A timer plants an explosive if it can, and otherwise stays put or walks the figure. */
export function defaultAction(situation: Situation, seat: Seat, chance: Chance): Action {
  const actions = requiredActions(situation);
  const target = nextTarget(situation, seat);
  const plant = actions.find((action) => action.type === "move" && action.to === target);
  const stay = actions.find(({ type }) => type === "stay");
  const walks = actions.filter((action) => action.type === "move" && action.piece === "figure");
  return plant ?? stay ?? (walks.length > 0 ? at(walks, 0) : chance.pick(actions));
}
