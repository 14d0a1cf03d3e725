import type { Seat } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { drawData, drawForce, findKey, returnSpareKeys } from "./cards.ts";
import { admitEffect, hasDrawnEnough, isChainWaiting } from "./chains.ts";
import { emit } from "./reducer.ts";
import { land } from "./landing.ts";
import { arrive } from "./mission.ts";
import { isFreeTerminal } from "./movement.ts";
import { holds, seatsIn } from "./roles.ts";
import type { Obstacle, RuleContext, Question } from "./state.ts";
import { isCorridor, type Place } from "./station.ts";
import * as trooper from "./stormtrooper.ts";
import { ask, playerAt, seatsFrom } from "./public-state.ts";
import { ANY_ROOM, type Effect, type PlaceEffect } from "./vocabulary.ts";

function thwart(context: RuleContext, seat: Seat, obstacle: Obstacle): void {
  emit(context, { type: "thwarted", seat, obstacle });
}

function setDown(context: RuleContext, seat: Seat, room: Place, cause: "order" | "escort"): void {
  if (playerAt(context, seat).figure !== room.id) trooper.placePiece(context, seat, "figure", room, cause);
  const imprisoned = room.kind === "detention" && seat !== context.state.pupil;
  if (imprisoned && !playerAt(context, seat).detained) emit(context, { type: "detained", seat });
  arrive(context, seat);
}

function escort(context: RuleContext, seat: Seat, room: Place): void {
  const [pupil] = seatsIn(context, "pupil", seat);
  if (pupil === undefined) return thwart(context, seat, "no-one");
  if (room.kind !== "detention") trooper.release(context, seat);
  for (const each of new Set([pupil, seat])) setDown(context, each, room, "escort");
}

function atPlace(context: RuleContext, seat: Seat, { type, place }: PlaceEffect): void {
  const { station, step } = context;
  const kinds = ANY_ROOM.get(place);
  const room = kinds
    ? step.chance.pick(station.rooms.filter(({ kind }) => kinds.includes(kind)))
    : station.place(place);
  switch (type) {
    case "go":
      if (playerAt(context, seat).detained) return thwart(context, seat, "detained");
      return setDown(context, seat, room, "order");
    case "escort":
      return escort(context, seat, room);
    case "send-trooper":
      return trooper.sendTrooper(context, room);
    case "search":
      return trooper.search(context, room);
    case "raid":
      return trooper.announceSearch(context, room);
  }
}

/** Only an owner's cards do this: in print, nobody but the Pupil goes anticlockwise. */
function moveBack(context: RuleContext, seat: Seat, steps: number, then: Effect[]): void {
  const { detained, figure } = playerAt(context, seat);
  const start = context.station.place(figure);
  if (detained || start.level === "core") {
    thwart(context, seat, detained ? "detained" : "no-way");
    return perform(context, seat, then);
  }
  const first = isCorridor(start) ? 1 : 0;
  const spaces = range(steps).map((count) => context.station.along(start, -count - first).id);
  emit(context, { type: "moved", seat, piece: "figure", path: [figure, ...spaces], cause: "order" });
  perform(context, seat, land(context, seat, then));
}

function drawOnSpace(context: RuleContext, seat: Seat, deck: "data" | "force"): void {
  if (hasDrawnEnough(context.state, context.chain)) return thwart(context, seat, "drawn-enough");
  perform(context, seat, deck === "data" ? drawData(context, seat) : drawForce(context, seat));
}

function plugIn(context: RuleContext, seat: Seat): void {
  const { station } = context;
  const { droid, droidActive } = playerAt(context, seat);
  const free = station.terminals.filter((terminal) => isFreeTerminal(context, terminal));
  if (trooper.isPlugged(context, seat)) return;
  if (!droidActive || free.length === 0) return thwart(context, seat, droidActive ? "no-way" : "no-droid");
  trooper.placePiece(context, seat, "droid", station.nextClockwise(station.place(droid), free), "order");
}

function changeDark(context: RuleContext, seat: Seat, amount: number): void {
  const { dark } = playerAt(context, seat);
  const by = Math.min(context.station.pieces.darkest, Math.max(0, dark + amount)) - dark;
  if (by !== 0) emit(context, { type: "dark-changed", seat, by });
}

/** Between turns, `turn.seat` is still the player who has finished, but it is nobody's turn. */
function rollAgain(context: RuleContext, seat: Seat): void {
  const { turn } = context.state;
  if (turn.seat !== seat || turn.phase === "over") return thwart(context, seat, "out-of-turn");
  turn.again = true;
}

function carryOut(context: RuleContext, seat: Seat, effect: Effect): void {
  const { state, station } = context;
  switch (effect.type) {
    case "draw":
      perform(context, seat, drawData(context, seat));
      if (effect.amount > 1) perform(context, seat, [{ type: "draw", amount: effect.amount - 1 }]);
      return;
    case "use-space":
      return drawOnSpace(context, seat, effect.deck);
    case "find-key":
      return findKey(context, seat);
    case "return-keys":
      return returnSpareKeys(context, seat);
    case "advance-trooper":
      return trooper.advanceTrooper(context, effect.steps);
    case "miss":
      return emit(context, { type: "turns-lost", seat, amount: effect.amount });
    case "dark":
      return changeDark(context, seat, effect.amount);
    case "roll-again":
      return rollAgain(context, seat);
    case "rotate":
      return emit(context, { type: "rotated", rotation: (state.rotation + 1) % station.towers.length });
    case "plug":
      return plugIn(context, seat);
    case "unplug":
      return trooper.isPlugged(context, seat)
        ? trooper.unplug(context, seat)
        : thwart(context, seat, "unplugged");
    case "repair":
      return trooper.placePiece(context, seat, "droid", station.room("repair"), "order");
    case "escape":
      return trooper.release(context, seat);
    case "detain":
      return trooper.detain(context, seat);
    default:
      if ("place" in effect) atPlace(context, seat, effect);
  }
}

function questionFor(context: RuleContext, seat: Seat, effect: Effect): Question | null {
  switch (effect.type) {
    case "move":
      return { kind: "move", steps: effect.steps, optional: effect.optional };
    case "jump":
      return { kind: "jump", to: effect.to };
    case "take":
      return { kind: "take", from: seatsFrom(context.state, seat).slice(1), keysOnly: effect.keysOnly };
    case "discard":
      return { kind: "discard" };
    case "manual":
      return { kind: "manual", text: effect.text };
    case "for":
      return effect.role === "rival" ? { kind: "rival", among: seatsIn(context, "rivals", seat) } : null;
    default:
      return null;
  }
}

/**
 * Carries out a card or an order for `seat`, as far as the first decision, which may be that of a card it draws.
 * The rest waits for the answer.
 */
export function perform(context: RuleContext, seat: Seat, effects: Effect[]): void {
  const [effect, ...rest] = effects;
  if (!effect) return;
  if (isChainWaiting(context)) return ask(context, seat, { kind: "resume" }, effects);
  if (!admitEffect(context, seat)) return;
  const question = questionFor(context, seat, effect);
  if (question) return ask(context, seat, question, rest);
  if (effect.type === "for" && effect.role !== "rival") {
    const subjects = seatsIn(context, effect.role, seat);
    if (subjects.length === 0) thwart(context, seat, "no-one");
    for (const subject of subjects) perform(context, subject, rest);
    return;
  }
  if (effect.type === "if" && !holds(context, effect.condition, seat)) {
    return emit(context, { type: "condition-unmet", seat, condition: effect.condition });
  }
  if (effect.type === "move-back") return moveBack(context, seat, effect.steps, rest);
  carryOut(context, seat, effect);
  perform(context, seat, rest);
}
