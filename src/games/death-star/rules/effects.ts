import type { Seat } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { drawData, drawForce, findKey, returnSpareKeys } from "./cards.ts";
import { admitEffect, hasDrawnEnough } from "./chains.ts";
import { happen } from "./reducer.ts";
import { encounter, spaceEffects } from "./landing.ts";
import { arrive } from "./mission.ts";
import { isFreeTerminal } from "./movement.ts";
import { holds, seatsIn } from "./roles.ts";
import type { Obstacle, Play, Question } from "./state.ts";
import { isCorridor, type Place } from "./station.ts";
import * as trooper from "./stormtrooper.ts";
import { ask, playerAt, seatsFrom } from "./public-state.ts";
import { ANY_ROOM, type Effect, type PlaceEffect } from "./vocabulary.ts";

function thwart(play: Play, seat: Seat, obstacle: Obstacle): void {
  happen(play, { type: "thwarted", seat, obstacle });
}

function setDown(play: Play, seat: Seat, room: Place, cause: "order" | "escort"): void {
  if (playerAt(play, seat).figure !== room.id) trooper.carry(play, seat, "figure", room, cause);
  const imprisoned = room.kind === "detention" && seat !== play.state.pupil;
  if (imprisoned && !playerAt(play, seat).detained) happen(play, { type: "detained", seat });
  arrive(play, seat);
}

function escort(play: Play, seat: Seat, room: Place): void {
  const [pupil] = seatsIn(play, "pupil", seat);
  if (pupil === undefined) return thwart(play, seat, "no-one");
  if (room.kind !== "detention") trooper.release(play, seat);
  for (const each of new Set([pupil, seat])) setDown(play, each, room, "escort");
}

function atPlace(play: Play, seat: Seat, { type, place }: PlaceEffect): void {
  const { station, turn } = play;
  const kinds = ANY_ROOM.get(place);
  const room = kinds
    ? turn.chance.pick(station.rooms.filter(({ kind }) => kinds.includes(kind)))
    : station.place(place);
  switch (type) {
    case "go":
      if (playerAt(play, seat).detained) return thwart(play, seat, "detained");
      return setDown(play, seat, room, "order");
    case "escort":
      return escort(play, seat, room);
    case "send-trooper":
      return trooper.sendTrooper(play, room);
    case "search":
      return trooper.search(play, room);
    case "raid":
      return trooper.announceRaid(play, room);
  }
}

/** Only an owner's cards do this: in print, nobody but the Pupil goes anticlockwise. */
function moveBack(play: Play, seat: Seat, steps: number, then: Effect[]): void {
  const { detained, figure } = playerAt(play, seat);
  const start = play.station.place(figure);
  if (detained || start.level === "core") {
    thwart(play, seat, detained ? "detained" : "no-way");
    return perform(play, seat, then);
  }
  const first = isCorridor(start) ? 1 : 0;
  const spaces = range(steps).map((step) => play.station.along(start, -step - first).id);
  happen(play, { type: "moved", seat, piece: "figure", path: [figure, ...spaces], cause: "order" });
  land(play, seat, then);
}

function drawOnSpace(play: Play, seat: Seat, deck: "data" | "force"): void {
  if (hasDrawnEnough(play.state, play.chain)) return thwart(play, seat, "drawn-enough");
  perform(play, seat, deck === "data" ? drawData(play, seat) : drawForce(play, seat));
}

function plugIn(play: Play, seat: Seat): void {
  const { station } = play;
  const { droid, droidActive } = playerAt(play, seat);
  const free = station.terminals.filter((terminal) => isFreeTerminal(play, terminal));
  if (trooper.isPlugged(play, seat)) return;
  if (!droidActive || free.length === 0) return thwart(play, seat, droidActive ? "no-way" : "no-droid");
  trooper.carry(play, seat, "droid", station.nextClockwise(station.place(droid), free), "order");
}

function changeDark(play: Play, seat: Seat, amount: number): void {
  const { dark } = playerAt(play, seat);
  const by = Math.min(play.station.pieces.darkest, Math.max(0, dark + amount)) - dark;
  if (by !== 0) happen(play, { type: "dark-changed", seat, by });
}

function carryOut(play: Play, seat: Seat, effect: Effect): void {
  const { state, station } = play;
  switch (effect.type) {
    case "draw":
      perform(play, seat, drawData(play, seat));
      if (effect.amount > 1) perform(play, seat, [{ type: "draw", amount: effect.amount - 1 }]);
      return;
    case "use-space":
      return drawOnSpace(play, seat, effect.deck);
    case "find-key":
      return findKey(play, seat);
    case "return-keys":
      return returnSpareKeys(play, seat);
    case "advance-trooper":
      return trooper.advanceTrooper(play, effect.steps);
    case "miss":
      return happen(play, { type: "turns-lost", seat, amount: effect.amount });
    case "dark":
      return changeDark(play, seat, effect.amount);
    case "roll-again":
      if (state.turn.seat !== seat) return thwart(play, seat, "no-way");
      state.turn.again = true;
      return;
    case "rotate":
      return happen(play, { type: "rotated", rotation: (state.rotation + 1) % station.towers.length });
    case "plug":
      return plugIn(play, seat);
    case "unplug":
      return trooper.isPlugged(play, seat) ? trooper.unplug(play, seat) : thwart(play, seat, "unplugged");
    case "repair":
      return trooper.carry(play, seat, "droid", station.room("repair"), "order");
    case "escape":
      return trooper.release(play, seat);
    case "detain":
      return trooper.detain(play, seat);
    default:
      if ("place" in effect) atPlace(play, seat, effect);
  }
}

function questionFor(play: Play, seat: Seat, effect: Effect): Question | null {
  switch (effect.type) {
    case "move":
      return { kind: "move", steps: effect.steps, optional: effect.optional };
    case "jump":
      return { kind: "jump", to: effect.to };
    case "take":
      return { kind: "take", from: seatsFrom(play.state, seat).slice(1), keysOnly: effect.keysOnly };
    case "discard":
      return { kind: "discard" };
    case "for":
      return effect.role === "rival" ? { kind: "rival", among: seatsIn(play, "rivals", seat) } : null;
    default:
      return null;
  }
}

/** Carries out a card or an order for `seat`, as far as the first decision. The rest waits for the answer. */
export function perform(play: Play, seat: Seat, effects: Effect[]): void {
  const [effect, ...rest] = effects;
  if (!effect || !admitEffect(play, seat)) return;
  const question = questionFor(play, seat, effect);
  if (question) return ask(play, seat, question, rest);
  if (effect.type === "for" && effect.role !== "rival") {
    const subjects = seatsIn(play, effect.role, seat);
    if (subjects.length === 0) thwart(play, seat, "no-one");
    for (const subject of subjects) perform(play, subject, rest);
    return;
  }
  if (effect.type === "if" && !holds(play, effect.condition, seat)) {
    return happen(play, { type: "condition-unmet", seat, condition: effect.condition });
  }
  if (effect.type === "move-back") return moveBack(play, seat, effect.steps, rest);
  carryOut(play, seat, effect);
  perform(play, seat, rest);
}

/** Ends a move of so many spaces: whoever stands there, then the space, `then` the rest of the card. */
export function land(play: Play, seat: Seat, then: Effect[]): void {
  const question = encounter(play, seat);
  const effects = [...spaceEffects(play, seat), ...then];
  if (question) ask(play, seat, question, effects);
  else perform(play, seat, effects);
}
