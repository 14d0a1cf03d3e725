import type { Seat } from "../../../engine/game.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { nextTarget } from "../rules/mission.ts";
import { copyPublicState, playerAt } from "../rules/public-state.ts";
import { applyEvent } from "../rules/reducer.ts";
import type { Action, Event, Situation } from "../rules/state.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import type { Prospect } from "./features.ts";

function after({ state: before, station, timed, draws }: Prospect, event: Event | null): Prospect {
  const state = copyPublicState(before);
  if (event) applyEvent(state, event, station.pieces);
  return { state, station, timed, draws };
}

/** The situation with its open question closed, and then changed by an event. */
function answered(situation: Situation, event: Event | null): Prospect {
  const prospect = after(situation, event);
  const { state } = prospect;
  if (state.choices.length > 0) state.choices = state.choices.slice(1);
  else if (state.turn.phase === "move") state.turn.phase = "done";
  return prospect;
}

/** A Rebel may take any card from those they land on, and the Pupil may fight any of them. */
function meetings(landed: Prospect, seat: Seat, place: string): Prospect[] {
  const met = othersAt(landed, seat, place);
  if (seat === landed.state.pupil) return met.map((rebel) => inCombat(landed, seat, rebel));
  return met.flatMap((from) =>
    [...new Set(playerAt(landed, from).cards)].map((card) =>
      after(landed, { type: "took", seat, from, card }),
    ),
  );
}

function inCombat(before: Prospect, pupil: Seat, rebel: Seat): Prospect {
  const prospect = after(before, null);
  prospect.state.choices = [{ kind: "duel", seat: pupil, rebel, picked: null, then: [], chain: 0 }];
  return prospect;
}

function afterFigureMove(situation: Situation, seat: Seat, to: string): Prospect[] {
  const moved = answered(situation, { type: "moved", seat, piece: "figure", path: [to], cause: "roll" });
  const { state, station } = moved;
  const { kind } = station.place(to);
  if (to === nextTarget(moved, seat)) {
    const explosive = playerAt(moved, seat).planted.indexOf(false);
    applyEvent(state, { type: "planted", seat, explosive, place: to }, station.pieces);
  }
  if (kind === "repair") applyEvent(state, { type: "droid-activated", seat }, station.pieces);
  if (!willLand(situation.state)) return [moved];
  const givesCard = kind === "force" || (kind === "data" && isPlugged(moved, seat));
  if (givesCard && willDraw(situation.state)) moved.draws = { seat, deck: kind };
  const met = state.players.some(({ figure }, other) => figure === to && other !== seat)
    ? meetings(moved, seat, to)
    : [];
  return met.length > 0 ? met : [moved];
}

/** What an action leaves before any card is drawn. Where it leads to another choice, there is one for each answer. */
export function prospectsAfter(situation: Situation, seat: Seat, action: Action): Prospect[] {
  const { pupil, choices } = situation.state;
  switch (action.type) {
    case "move":
      if (action.piece === "figure") return afterFigureMove(situation, seat, action.to);
      return [answered(situation, { type: "moved", seat, piece: "droid", path: [action.to], cause: "roll" })];
    case "take":
      return [answered(situation, { type: "took", seat, from: action.from, card: action.card })];
    case "discard":
      return [answered(situation, { type: "discarded", seat, card: action.card })];
    case "banish":
      return [
        answered(situation, {
          type: "moved",
          seat: pupil ?? seat,
          piece: "figure",
          path: [action.to],
          cause: "banished",
        }),
      ];
    case "choose":
      if (choices[0]?.kind === "opponent") return [inCombat(situation, seat, action.seat)];
      // Whatever befalls a chosen rival is guessed to cost them a turn. The search tries what it really does.
      return [answered(situation, { type: "turns-lost", seat: action.seat, amount: 1 })];
    default:
      return [answered(situation, null)];
  }
}
