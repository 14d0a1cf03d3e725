import { clamp, exponential } from "../../../bots/arithmetic.ts";
import type { Features } from "../../../bots/evaluation.ts";
import { at } from "../../../engine/lists.ts";
import { targetsOf } from "../rules/mission.ts";
import { TROOPER_STEPS, trooperPath } from "../rules/stormtrooper.ts";
import type { SeatReading } from "./seat-reading.ts";

export function countTrooper(
  { situation, seat, player, clock, holdings }: SeatReading,
  features: Features,
): void {
  const { state, station } = situation;
  const path = trooperPath(situation, 2 * TROOPER_STEPS);
  const droid = station.place(player.droid);
  if (player.detained) {
    features.add(at(holdings, seat).escapes > 0 ? "detainedWithEscape" : "detained", 1);
    features.add("roundsInCell", clock.toEscape / 2);
  }
  features.flag("inTroopersWay", player.figure === at(path, TROOPER_STEPS).id);
  features.flag("inTroopersWayNext", player.figure === at(path, 2 * TROOPER_STEPS).id);
  features.flag(
    "droidInTroopersWay",
    droid.kind === "terminal" && station.door(droid) === path[TROOPER_STEPS],
  );
  for (const { place } of state.raids) {
    features.flag("inRaid", place === player.figure);
    features.flag("explosiveInRaid", player.planted[targetsOf(situation, seat).indexOf(place)] === true);
  }
}

/** Who can land on whom with their next roll. */
export function countMeetings(reading: SeatReading, features: Features): void {
  const { situation, seat, timetable, holdings, places } = reading;
  const { players, pupil, rotation, choices } = situation.state;
  const own = at(holdings, seat);
  const place = at(places, seat);
  const travel = timetable.rebel(rotation, 0);
  let [robbed, findsKey, keysAbout] = [0, 0, 0];
  for (let other = 0; other < players.length; other++) {
    const rival = at(players, other);
    if (other === seat || rival.left) continue;
    const theirs = at(places, other);
    if (other !== pupil && !rival.detained) robbed += travel.oddsOfLanding(place, theirs);
    if ((at(holdings, other).colours & own.missingColours) === 0) continue;
    keysAbout += 1;
    findsKey += travel.oddsOfLanding(theirs, place);
  }
  features.add("mayBeRobbed", at(players, seat).cards.length > 0 ? 2 * robbed : 0);
  features.add("mayLoseKey", own.exposed > 0 ? 2 * robbed : 0);
  features.add("maySeizeKey", 2 * findsKey);
  features.add("rivalsWithKey", Math.min(keysAbout, 3) / 2);
  if (pupil === null || at(players, pupil).left) return;
  const hunt = timetable.pupil(rotation);
  const attack = hunt.oddsOfLanding(place, at(places, pupil));
  const [choice] = choices;
  features.add("mayBeAttacked", 2 * attack);
  features.add("mayLoseKeyInCombat", own.exposed > 0 ? 2 * attack : 0);
  features.add("pupilNear", 1 - Math.min(10, hunt.turnsTo(place, at(places, pupil))) / 10);
  features.add("pupilsThefts", own.exposed > 0 ? at(holdings, pupil).thefts : 0);
  features.flag("inCombat", choice?.kind === "duel" && choice.rebel === seat);
}

/** How likely the Rebel is to become the Pupil. The further off the call is, the less a lead says. */
export function countDarkSide({ situation, player, clock }: SeatReading, features: Features): void {
  const { players, pupil } = situation.state;
  if (pupil !== null || !player.mayTurn) return;
  const spread = Math.sqrt(0.1 + 0.12 * clock.toPupil);
  let [odds, most] = [0, 0];
  for (const { dark, mayTurn, left } of players) {
    if (!mayTurn || left) continue;
    odds += exponential(clamp((dark - player.dark) / spread, -20, 20));
    most = Math.max(most, dark);
  }
  features.add("mayBecomePupil", 2 / odds);
  features.add("darkPointsBehind", Math.min(8, most - player.dark) / 4);
}
