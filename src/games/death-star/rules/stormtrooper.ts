import type { Seat } from "../../../engine/game.ts";
import { at, best } from "../../../engine/lists.ts";
import { emit } from "./reducer.ts";
import { targetsOf } from "./mission.ts";
import type { Cause, Piece, RuleContext, Situation } from "./state.ts";
import { isCorridor, type Place, type Station } from "./station.ts";
import { playerAt, rebels, seatsFrom } from "./public-state.ts";

export const TROOPER_STEPS = 3;

/** Lifts a piece and sets it down elsewhere. */
export function placePiece(context: RuleContext, seat: Seat, piece: Piece, to: Place, cause: Cause): void {
  emit(context, { type: "moved", seat, piece, path: [playerAt(context, seat)[piece], to.id], cause });
}

/** From further in, a prisoner is marched down the nearest tower first. */
function blockFor({ station, state }: Situation, caught: Place): Place {
  const blocks = station.rooms.filter(({ kind }) => kind === "detention");
  if (caught.level === "outer") return station.nextClockwise(caught, blocks);
  const { index } = caught.level === "core" ? station.foot(caught.number, state.rotation) : caught;
  const nearest = best(station.towers, (tower) => {
    const apart = Math.abs(station.landing(tower).index - index);
    return -Math.min(apart, station.inner.length - apart);
  });
  return station.nextClockwise(nearest, blocks);
}

export function detain(context: RuleContext, seat: Seat): void {
  const { figure, detained } = playerAt(context, seat);
  if (detained || seat === context.state.pupil) return;
  emit(context, { type: "detained", seat });
  placePiece(context, seat, "figure", blockFor(context, context.station.place(figure)), "arrest");
}

export function release(context: RuleContext, seat: Seat): void {
  if (playerAt(context, seat).detained) emit(context, { type: "freed", seat });
}

export function isPlugged(situation: Situation, seat: Seat): boolean {
  return situation.station.place(playerAt(situation, seat).droid).kind === "terminal";
}

export function unplug(context: RuleContext, seat: Seat): void {
  const terminal = context.station.place(playerAt(context, seat).droid);
  placePiece(context, seat, "droid", context.station.arrow(terminal), "unplugged");
}

function moveTrooper(context: RuleContext, path: Place[]): void {
  const { state, station } = context;
  emit(context, { type: "trooper-moved", path: path.map(({ id }) => id) });
  for (const seat of rebels(state))
    if (playerAt(context, seat).figure === state.trooper) detain(context, seat);
  for (const seat of seatsFrom(state, state.holder)) {
    const droid = station.place(playerAt(context, seat).droid);
    if (droid.kind === "terminal" && station.door(droid).id === state.trooper) unplug(context, seat);
  }
}

/** He keeps to the Outer Level, and takes the first tower down to it. */
function trooperStep(station: Station, from: Place): Place {
  if (!isCorridor(from)) return station.door(from);
  const tower = from.level === "inner" ? station.off(from).find(({ kind }) => kind === "tower") : undefined;
  return tower ?? station.along(from, 1);
}

export function trooperPath({ station, state }: Situation, steps: number): Place[] {
  const path = [station.place(state.trooper)];
  while (path.length <= steps) path.push(trooperStep(station, at(path, path.length - 1)));
  return path;
}

export function advanceTrooper(context: RuleContext, steps: number): void {
  moveTrooper(context, trooperPath(context, steps));
}

export function sendTrooper(context: RuleContext, room: Place): void {
  moveTrooper(context, [context.station.place(context.state.trooper), room]);
}

export function search(context: RuleContext, room: Place): void {
  sendTrooper(context, room);
  emit(context, { type: "searched", place: room.id });
  for (const seat of seatsFrom(context.state, context.state.holder)) {
    const explosive = targetsOf(context, seat).indexOf(room.id);
    if (playerAt(context, seat).planted[explosive]) {
      emit(context, {
        type: "explosive-found",
        seat,
        explosive,
        place: room.id,
        replant: seat !== context.state.pupil,
      });
    }
  }
}

/** Everyone gets one whole turn before an announced search. */
export function announceSearch(context: RuleContext, room: Place): void {
  const { state } = context;
  const underWay = state.turn.phase === "over" ? 0 : 1;
  state.raids = [...state.raids, { place: room.id, turnsLeft: seatsFrom(state, 0).length + underWay }];
  emit(context, { type: "raid-announced", place: room.id });
}

export function countDownSearches(context: RuleContext): void {
  const { state, station } = context;
  if (state.raids.length === 0) return;
  const searches = state.raids.map(({ place, turnsLeft }) => ({ place, turnsLeft: turnsLeft - 1 }));
  state.raids = searches.filter(({ turnsLeft }) => turnsLeft > 0);
  for (const { place, turnsLeft } of searches) if (turnsLeft === 0) search(context, station.place(place));
}
