import type { Seat } from "../../../engine/game.ts";
import { at, best } from "../../../engine/lists.ts";
import { happen } from "./reducer.ts";
import { targetsOf } from "./mission.ts";
import type { Cause, Piece, Play, Scene } from "./state.ts";
import { isCorridor, type Place, type Station } from "./station.ts";
import { playerAt, rebels, seatsFrom } from "./public-state.ts";

export const TROOPER_STEPS = 3;

/** Lifts a piece and sets it down elsewhere. */
export function carry(play: Play, seat: Seat, piece: Piece, to: Place, cause: Cause): void {
  happen(play, { type: "moved", seat, piece, path: [playerAt(play, seat)[piece], to.id], cause });
}

/** From further in, a prisoner is marched down the nearest tower first. */
function blockFor({ station, state }: Scene, caught: Place): Place {
  const blocks = station.rooms.filter(({ kind }) => kind === "detention");
  if (caught.level === "outer") return station.nextClockwise(caught, blocks);
  const { index } = caught.level === "core" ? station.foot(caught.number, state.rotation) : caught;
  const nearest = best(station.towers, (tower) => {
    const apart = Math.abs(station.landing(tower).index - index);
    return -Math.min(apart, station.inner.length - apart);
  });
  return station.nextClockwise(nearest, blocks);
}

export function detain(play: Play, seat: Seat): void {
  const { figure, detained } = playerAt(play, seat);
  if (detained || seat === play.state.pupil) return;
  happen(play, { type: "detained", seat });
  carry(play, seat, "figure", blockFor(play, play.station.place(figure)), "arrest");
}

export function release(play: Play, seat: Seat): void {
  if (playerAt(play, seat).detained) happen(play, { type: "freed", seat });
}

export function isPlugged(scene: Scene, seat: Seat): boolean {
  return scene.station.place(playerAt(scene, seat).droid).kind === "terminal";
}

export function unplug(play: Play, seat: Seat): void {
  const terminal = play.station.place(playerAt(play, seat).droid);
  carry(play, seat, "droid", play.station.arrow(terminal), "unplugged");
}

function land(play: Play, path: Place[]): void {
  const { state, station } = play;
  happen(play, { type: "trooper-moved", path: path.map(({ id }) => id) });
  for (const seat of rebels(state)) if (playerAt(play, seat).figure === state.trooper) detain(play, seat);
  for (const seat of seatsFrom(state, state.holder)) {
    const droid = station.place(playerAt(play, seat).droid);
    if (droid.kind === "terminal" && station.door(droid).id === state.trooper) unplug(play, seat);
  }
}

/** He keeps to the Outer Level, and takes the first tower down to it. */
function trooperStep(station: Station, from: Place): Place {
  if (!isCorridor(from)) return station.door(from);
  const tower = from.level === "inner" ? station.off(from).find(({ kind }) => kind === "tower") : undefined;
  return tower ?? station.along(from, 1);
}

export function trooperPath({ station, state }: Scene, steps: number): Place[] {
  const path = [station.place(state.trooper)];
  while (path.length <= steps) path.push(trooperStep(station, at(path, path.length - 1)));
  return path;
}

export function advanceTrooper(play: Play, steps: number): void {
  land(play, trooperPath(play, steps));
}

export function sendTrooper(play: Play, room: Place): void {
  land(play, [play.station.place(play.state.trooper), room]);
}

export function search(play: Play, room: Place): void {
  sendTrooper(play, room);
  happen(play, { type: "searched", place: room.id });
  for (const seat of seatsFrom(play.state, play.state.holder)) {
    const explosive = targetsOf(play, seat).indexOf(room.id);
    if (playerAt(play, seat).planted[explosive]) {
      happen(play, {
        type: "explosive-found",
        seat,
        explosive,
        place: room.id,
        replant: seat !== play.state.pupil,
      });
    }
  }
}

/** Everyone gets one whole turn before an announced search. */
export function announceRaid(play: Play, room: Place): void {
  const { state } = play;
  const underWay = state.turn.phase === "over" ? 0 : 1;
  state.raids = [...state.raids, { place: room.id, turnsLeft: seatsFrom(state, 0).length + underWay }];
  happen(play, { type: "raid-announced", place: room.id });
}

export function countDownRaids(play: Play): void {
  const { state, station } = play;
  if (state.raids.length === 0) return;
  const raids = state.raids.map(({ place, turnsLeft }) => ({ place, turnsLeft: turnsLeft - 1 }));
  state.raids = raids.filter(({ turnsLeft }) => turnsLeft > 0);
  for (const { place, turnsLeft } of raids) if (turnsLeft === 0) search(play, station.place(place));
}
