import type { Seat } from "../../../engine/game.ts";
import { best } from "../../../engine/lists.ts";
import { dataCard } from "../rules/cards.ts";
import { keysOf, missingKeys, targetsOf, towerBar } from "../rules/mission.ts";
import { isFreeTerminal, stepsFrom } from "../rules/movement.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import type { Scene } from "../rules/state.ts";
import type { Place, Station } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { playerAt, rebels } from "../rules/public-state.ts";

/** Every worth here is counted in steps of the board. */
const WORTH = { explosive: 4, neededKey: 14, key: 1.5, card: 2, turn: 2.5, detention: 8, darkPoint: 1 };

const fields = new WeakMap<Place, Map<Place, number>[]>();

function spread(station: Station, from: Place, rotation: number, eitherWay: boolean): Map<Place, number> {
  // A Rebel cannot count on a short cut through the Inner Level.
  const staysOutside = !eitherWay && from.level === "outer" && from.kind !== "tower";
  const field = new Map([[from, 0]]);
  for (const [here, steps] of field) {
    const next = stepsFrom(station, here, { rotation, eitherWay, mayEnter: () => true });
    for (const place of here.kind === "conduit" ? [...next, ...station.conduits] : next) {
      if (!field.has(place) && !(staysOutside && place.level !== "outer")) field.set(place, steps + 1);
    }
  }
  return field;
}

export function distance({ station, state }: Scene, from: Place, to: Place, eitherWay = false): number {
  let known = fields.get(from);
  if (!known) fields.set(from, (known = []));
  const field = (known[2 * state.rotation + Number(eitherWay)] ??= spread(
    station,
    from,
    state.rotation,
    eitherWay,
  ));
  return field.get(to) ?? Infinity;
}

/** The way up is by a tower that the Rebel has the key for, if there is one. */
function leg(scene: Scene, seat: Seat, from: Place, to: Place): number {
  if (from.level !== "outer" || from.kind === "tower" || to.level === "outer")
    return distance(scene, from, to);
  const { towers } = scene.station;
  const open = towers.filter((tower) => !towerBar(scene, seat, tower));
  const ways = (open.length > 0 ? open : towers).map(
    (tower) => distance(scene, from, tower) + distance(scene, tower, to),
  );
  return Math.min(...ways);
}

export function stepsToGo(scene: Scene, seat: Seat): number {
  const { station, state } = scene;
  const { figure, planted, droidActive } = playerAt(scene, seat);
  const stops = targetsOf(scene, seat)
    .filter((_, explosive) => !planted[explosive])
    .map((id) => station.place(id));
  const lacksKeys = missingKeys(scene, seat).length > 0;
  // Until the alarm, a Rebel who has planted three may as well go where the cards are.
  const waiting = lacksKeys && !state.innerOpen && !planted.slice(0, OUTER_EXPLOSIVES).includes(false);
  if (!droidActive && lacksKeys) stops.unshift(station.room("repair"));
  let from = waiting && droidActive ? station.room("docking") : station.place(figure);
  let steps = 0;
  for (const stop of stops) {
    steps += leg(scene, seat, from, stop) + WORTH.explosive;
    from = stop;
  }
  return steps;
}

export function droidWorth(scene: Scene, seat: Seat): number {
  const { station } = scene;
  const { droid, droidActive } = playerAt(scene, seat);
  const need = missingKeys(scene, seat).length > 0 && seat !== scene.state.pupil ? 2.5 : 0.4;
  if (isPlugged(scene, seat)) return 0;
  const free = station.terminals.filter((terminal) => isFreeTerminal(scene, terminal));
  const steps = free.map((terminal) => distance(scene, station.place(droid), terminal));
  return -need * (3 + Math.min(12, ...(droidActive ? steps : [6])));
}

function rebelWorth(scene: Scene, seat: Seat): number {
  const { cards, detained, misses, dark, figure } = playerAt(scene, seat);
  const keys = keysOf(scene, seat);
  const playable = cards.filter((name) => dataCard(scene, name).kind !== "key").length;
  return (
    droidWorth(scene, seat) -
    stepsToGo(scene, seat) -
    missingKeys(scene, seat).length * WORTH.neededKey +
    (keys.length + new Set(keys).size) * WORTH.key +
    playable * WORTH.card -
    misses * WORTH.turn -
    (detained || scene.state.raids.some(({ place }) => place === figure) ? WORTH.detention : 0) -
    (scene.state.pupil === null ? dark * WORTH.darkPoint : 0)
  );
}

export function leadingRebel(scene: Scene, among = rebels(scene.state)): Seat {
  return best(among, (seat) => rebelWorth(scene, seat));
}

/** How many steps the Pupil is from a Rebel. */
export function gap(scene: Scene, pupil: Seat, rebel: Seat): number {
  const place = (seat: Seat): Place => scene.station.place(playerAt(scene, seat).figure);
  return distance(scene, place(pupil), place(rebel), true);
}

/** How good the table looks for a seat, in steps of the board. Only differences mean anything. */
export function evaluate(scene: Scene, seat: Seat): number {
  const { pupil, outcome } = scene.state;
  if (outcome) return outcome.winners.includes(seat) ? 1000 : -1000;
  const others = rebels(scene.state).filter((other) => other !== seat);
  const threat = others.length > 0 ? Math.max(...others.map((other) => rebelWorth(scene, other))) : 0;
  if (seat === pupil) return droidWorth(scene, seat) / 4 - threat - gap(scene, seat, leadingRebel(scene));
  return rebelWorth(scene, seat) - threat / 4;
}
