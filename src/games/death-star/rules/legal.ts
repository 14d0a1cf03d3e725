import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { playableCards } from "./cards.ts";
import { answersTo, askedSeats } from "./choices.ts";
import { hasPlantedAll, nextTarget } from "./mission.ts";
import { awaitedForClip } from "./cues.ts";
import type { Action, Position } from "./state.ts";
import { playerAt, seatsFrom } from "./public-state.ts";
import * as turns from "./turns.ts";

export function waitingOn(position: Position): Seat[] {
  const { outcome, started, choices, turn } = position.state;
  if (outcome) return [];
  if (!started) return position.timed ? [] : seatsFrom(position.state, position.state.host).slice(0, 1);
  if (choices[0]) return askedSeats(choices[0]);
  const holders = awaitedForClip(position);
  if (holders.length > 0) return holders;
  return turn.phase === "idle" ? [] : [turn.seat];
}

/** The actions of a seat that the game is waiting on, one of which moves it on. */
export function requiredActions(position: Position): Action[] {
  const { started, choices, turn } = position.state;
  if (!started) return [{ type: "hear-intro" }];
  if (choices[0]) return answersTo(position, choices[0]);
  if (awaitedForClip(position).length > 0) return [{ type: "decline" }];
  return turn.phase === "move" ? turns.movesForRoll(position) : [{ type: "roll" }];
}

export function legalActions(position: Position, seat: Seat): Action[] {
  const { state } = position;
  if (state.outcome || playerAt(position, seat).left) return [];
  if (!state.started)
    return position.timed ? [{ type: "skip-intro" }] : [{ type: "hear-intro" }, { type: "skip-intro" }];
  const actions: Action[] = hasPlantedAll(position, seat) ? [{ type: "stop-tape" }] : [];
  if (waitingOn(position).includes(seat)) actions.push(...requiredActions(position));
  if (turns.earlyRoller(position) === seat) actions.push({ type: "roll" });
  for (const card of playableCards(position, seat)) actions.push({ type: "play", card });
  if (state.addressed === seat) actions.push({ type: "answer" });
  return actions;
}

/** A timer plants an explosive if it can, and otherwise stays put or walks the figure. */
export function defaultAction(position: Position, seat: Seat, chance: Chance): Action {
  const actions = requiredActions(position);
  const target = nextTarget(position, seat);
  const plant = actions.find((action) => action.type === "move" && action.to === target);
  const stay = actions.find(({ type }) => type === "stay");
  const walks = actions.filter((action) => action.type === "move" && action.piece === "figure");
  return plant ?? stay ?? (walks.length > 0 ? at(walks, 0) : chance.pick(actions));
}
