import type { Seat } from "../../../engine/game.ts";
import { best } from "../../../engine/lists.ts";
import { dataCard } from "../rules/cards.ts";
import { keysOf, missingKeys, targetsOf, towerObstacle } from "../rules/mission.ts";
import { isFreeTerminal, stepsFrom } from "../rules/movement.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import type { Situation } from "../rules/state.ts";
import type { Place, Station } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { playerAt, rebels } from "../rules/public-state.ts";

/** Every worth here is counted in steps of the board. */
const WORTH = { explosive: 4, neededKey: 14, key: 1.5, card: 2, turn: 2.5, detention: 8, darkPoint: 1 };

const distanceMaps = new WeakMap<Place, Map<Place, number>[]>();

function distancesFrom(
  station: Station,
  from: Place,
  rotation: number,
  eitherWay: boolean,
): Map<Place, number> {
  // A Rebel cannot count on a short cut through the Inner Level.
  const staysOutside = !eitherWay && from.level === "outer" && from.kind !== "tower";
  const distances = new Map([[from, 0]]);
  for (const [here, steps] of distances) {
    const next = stepsFrom(station, here, { rotation, eitherWay, mayEnter: () => true });
    for (const place of here.kind === "conduit" ? [...next, ...station.conduits] : next) {
      if (!distances.has(place) && !(staysOutside && place.level !== "outer"))
        distances.set(place, steps + 1);
    }
  }
  return distances;
}

export function distance({ station, state }: Situation, from: Place, to: Place, eitherWay = false): number {
  let known = distanceMaps.get(from);
  if (!known) distanceMaps.set(from, (known = []));
  const distances = (known[2 * state.rotation + Number(eitherWay)] ??= distancesFrom(
    station,
    from,
    state.rotation,
    eitherWay,
  ));
  return distances.get(to) ?? Infinity;
}

/** The way up is by a tower that the Rebel has the key for, if there is one. */
function leg(situation: Situation, seat: Seat, from: Place, to: Place): number {
  if (from.level !== "outer" || from.kind === "tower" || to.level === "outer")
    return distance(situation, from, to);
  const { towers } = situation.station;
  const open = towers.filter((tower) => !towerObstacle(situation, seat, tower));
  const ways = (open.length > 0 ? open : towers).map(
    (tower) => distance(situation, from, tower) + distance(situation, tower, to),
  );
  return Math.min(...ways);
}

function stepsToGo(situation: Situation, seat: Seat): number {
  const { station, state } = situation;
  const { figure, planted, droidActive } = playerAt(situation, seat);
  const stops = targetsOf(situation, seat)
    .filter((_, explosive) => !planted[explosive])
    .map((id) => station.place(id));
  const lacksKeys = missingKeys(situation, seat).length > 0;
  // Until the alarm, a Rebel who has planted three may as well go where the cards are.
  const waiting = lacksKeys && !state.innerOpen && !planted.slice(0, OUTER_EXPLOSIVES).includes(false);
  if (!droidActive && lacksKeys) stops.unshift(station.room("repair"));
  let from = waiting && droidActive ? station.room("docking") : station.place(figure);
  let steps = 0;
  for (const stop of stops) {
    steps += leg(situation, seat, from, stop) + WORTH.explosive;
    from = stop;
  }
  return steps;
}

function droidWorth(situation: Situation, seat: Seat): number {
  const { station } = situation;
  const { droid, droidActive } = playerAt(situation, seat);
  const need = missingKeys(situation, seat).length > 0 && seat !== situation.state.pupil ? 2.5 : 0.4;
  if (isPlugged(situation, seat)) return 0;
  const free = station.terminals.filter((terminal) => isFreeTerminal(situation, terminal));
  const steps = free.map((terminal) => distance(situation, station.place(droid), terminal));
  return -need * (3 + Math.min(12, ...(droidActive ? steps : [6])));
}

function rebelWorth(situation: Situation, seat: Seat): number {
  const { cards, detained, misses, dark, figure } = playerAt(situation, seat);
  const keys = keysOf(situation, seat);
  const playable = cards.filter((name) => dataCard(situation, name).kind !== "key").length;
  return (
    droidWorth(situation, seat) -
    stepsToGo(situation, seat) -
    missingKeys(situation, seat).length * WORTH.neededKey +
    (keys.length + new Set(keys).size) * WORTH.key +
    playable * WORTH.card -
    misses * WORTH.turn -
    (detained || situation.state.raids.some(({ place }) => place === figure) ? WORTH.detention : 0) -
    (situation.state.pupil === null ? dark * WORTH.darkPoint : 0)
  );
}

export function leadingRebel(situation: Situation, among = rebels(situation.state)): Seat {
  return best(among, (seat) => rebelWorth(situation, seat));
}

/** How many steps the Pupil is from a Rebel. */
export function gap(situation: Situation, pupil: Seat, rebel: Seat): number {
  const place = (seat: Seat): Place => situation.station.place(playerAt(situation, seat).figure);
  return distance(situation, place(pupil), place(rebel), true);
}

/** How good a situation is for a seat, in steps of the board. Only differences mean anything. */
export function evaluate(situation: Situation, seat: Seat): number {
  const { pupil, outcome } = situation.state;
  if (outcome) return outcome.winners.includes(seat) ? 1000 : -1000;
  const others = rebels(situation.state).filter((other) => other !== seat);
  const threat = others.length > 0 ? Math.max(...others.map((other) => rebelWorth(situation, other))) : 0;
  if (seat === pupil)
    return droidWorth(situation, seat) / 4 - threat - gap(situation, seat, leadingRebel(situation));
  return rebelWorth(situation, seat) - threat / 4;
}
