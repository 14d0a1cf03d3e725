import type { Seat } from "../../../engine/game.ts";
import { dataCard, discard } from "./cards.ts";
import { beginCombat, pickMove, unoccupied, yetToPick } from "./combat.ts";
import { perform } from "./effects.ts";
import { land } from "./landing.ts";
import { takeStep } from "./manual-cards.ts";
import { emit } from "./reducer.ts";
import { arrive } from "./mission.ts";
import { routes } from "./movement.ts";
import {
  type Action,
  type Choice,
  COMBAT_MOVES,
  type Piece,
  type RuleContext,
  type Situation,
} from "./state.ts";
import type { Place } from "./station.ts";
import { placePiece } from "./stormtrooper.ts";
import { playerAt } from "./public-state.ts";

export function movesTo(piece: Piece, places: Iterable<string>): Action[] {
  return [...places].map((to) => ({ type: "move", piece, to }));
}

function jumps(situation: Situation, seat: Seat, to: "conduit" | "tower"): Place[] {
  const { station } = situation;
  const { detained, figure } = playerAt(situation, seat);
  const places = to === "conduit" ? station.conduits : station.towers.map((tower) => station.door(tower));
  return detained ? [] : places.filter(({ id }) => id !== figure);
}

export function askedSeats(choice: Choice): Seat[] {
  return choice.kind === "duel" ? yetToPick(choice) : [choice.seat];
}

/** Worked out afresh each time, as a cue may have changed the state since the choice was put. */
export function answersTo(situation: Situation, choice: Choice): Action[] {
  const { seat } = choice;
  switch (choice.kind) {
    case "move": {
      const moves = movesTo("figure", routes(situation, seat, "figure", choice.steps).keys());
      return choice.optional && moves.length > 0 ? [...moves, { type: "stay" }] : moves;
    }
    case "jump": {
      const places = jumps(situation, seat, choice.to).map(({ id }) => id);
      return places.length > 0 ? [...movesTo("figure", places), { type: "stay" }] : [];
    }
    case "take":
      return choice.from.flatMap((from) =>
        [...new Set(playerAt(situation, from).cards)]
          .filter((card) => !choice.keysOnly || dataCard(situation, card).kind === "key")
          .map((card): Action => ({ type: "take", from, card })),
      );
    case "discard":
      return [...new Set(playerAt(situation, seat).cards)].map((card) => ({ type: "discard", card }));
    case "rival":
    case "opponent":
      return choice.among
        .filter((other) => other !== situation.state.pupil && !playerAt(situation, other).left)
        .map((other) => ({ type: "choose", seat: other }));
    case "duel":
      return COMBAT_MOVES.map((move) => ({ type: "pick", move }));
    case "banish":
      return unoccupied(situation).map(({ id }) => ({ type: "banish", to: id }));
    case "manual":
      return [{ type: "finish" }];
    case "resume":
      return [];
  }
}

/** Takes the first choice away. Whatever `resolve` asks next goes ahead of the choices that were waiting. */
function closeChoice(context: RuleContext, { chain }: Choice, resolve: (context: RuleContext) => void): void {
  const { state, step } = context;
  const waiting = state.choices.slice(1);
  state.choices = [];
  state.asked = step.now;
  resolve({ ...context, chain });
  state.choices = [...state.choices, ...waiting];
}

function skip(context: RuleContext, { kind, seat, then }: Choice): void {
  if (kind === "resume") return perform(context, seat, then);
  const stuck = playerAt(context, seat).detained ? "detained" : "no-way";
  const lacking = kind === "take" || kind === "discard" ? "no-cards" : "no-one";
  emit(context, { type: "thwarted", seat, obstacle: kind === "move" || kind === "jump" ? stuck : lacking });
  if (kind !== "rival" && kind !== "banish") perform(context, seat, then);
}

/** A choice with no answer is passed over, and everyone is told why if it asked anything. */
export function passOver(context: RuleContext, choice: Choice): void {
  closeChoice(context, choice, (chained) => skip(chained, choice));
}

function moveByOrder(context: RuleContext, choice: Choice, to: string): void {
  const { seat, then } = choice;
  const walk = choice.kind === "move" ? routes(context, seat, "figure", choice.steps).get(to) : undefined;
  const path = walk?.map(({ id }) => id) ?? [playerAt(context, seat).figure, to];
  emit(context, { type: "moved", seat, piece: "figure", path, cause: "order" });
  arrive(context, seat);
  perform(context, seat, walk ? land(context, seat, then) : then);
}

function applyAnswer(context: RuleContext, choice: Choice, action: Action): void {
  const { seat, then } = choice;
  switch (action.type) {
    case "choose":
      if (choice.kind === "opponent") return beginCombat(context, seat, action.seat, then);
      return perform(context, action.seat, then);
    case "move":
      return moveByOrder(context, choice, action.to);
    case "banish": {
      const pupil = context.state.pupil ?? seat;
      placePiece(context, pupil, "figure", context.station.place(action.to), "banished");
      return perform(context, pupil, then);
    }
    case "take":
      emit(context, { type: "took", seat, from: action.from, card: action.card });
      break;
    case "discard":
      discard(context, seat, action.card);
      break;
    case "step":
      return takeStep(context, choice, action.phrase);
    case "finish":
      break;
    default:
      emit(context, { type: "stayed", seat });
  }
  perform(context, seat, then);
}

export function answer(context: RuleContext, choice: Choice, seat: Seat, action: Action): void {
  if (choice.kind === "duel" && action.type === "pick") pickMove(context, choice, seat, action.move);
  else closeChoice(context, choice, (chained) => applyAnswer(chained, choice, action));
}
