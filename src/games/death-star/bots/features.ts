import { clamp } from "../../../bots/arithmetic.ts";
import type { CountablePosition, Features } from "../../../bots/evaluation.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { isFreeTerminal } from "../rules/movement.ts";
import type { Situation } from "../rules/state.ts";
import type { Station } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { countDarkSide, countMeetings, countTrooper } from "./danger-features.ts";
import { holdingsReader } from "./holdings.ts";
import { journeyPlanner } from "./journey.ts";
import type { SeatReading } from "./seat-reading.ts";
import { tapeClockOf } from "./tape-clock.ts";
import { timetableOf } from "./travel.ts";

/** A situation, and the deck from which the player whose move it follows is about to draw. */
export interface Prospect extends Situation {
  draws?: { seat: Seat; deck: "data" | "force" };
}

/** About how many turns of the race a missing key costs. The weights correct it. */
const TURNS_A_KEY = 3;

function countCards({ holdings, seat }: SeatReading, features: Features): void {
  const { keys, wilds, missing, exposed, steps, thefts, keyFinders, hindrances, escapes } = at(
    holdings,
    seat,
  );
  features.flag("lacksKey", missing > 0);
  features.flag("lacksBothKeys", missing > 1);
  features.add("keys", Math.min(keys, 6) / 3);
  features.add("wildKeys", wilds);
  features.add("exposedKeys", exposed / 2);
  features.flag("keysAreSafe", missing + exposed === 0);
  features.add("stepsOnCards", steps / 5);
  features.add("theftCards", thefts);
  features.add("keyFinders", keyFinders);
  features.add("keyCardsInNeed", Math.min(missing, keyFinders + thefts));
  features.add("hindrances", hindrances);
  features.add("escapeCards", Math.min(escapes, 2));
}

function countDroid({ situation, seat, player, timetable, holdings }: SeatReading, features: Features): void {
  if (isPlugged(situation, seat)) return;
  const from = timetable.indexOf(player.droid);
  let turns = 6;
  for (const terminal of situation.station.terminals) {
    const way = timetable.droid.turnsTo(timetable.indexOf(terminal.id), from);
    if (way < turns && isFreeTerminal(situation, terminal)) turns = way;
  }
  features.add("unplugged", 1);
  features.add("turnsToPlugIn", turns / 3);
  features.flag("droidAsleep", !player.droidActive);
  features.flag("unpluggedInNeed", at(holdings, seat).missing > 0);
}

/** What the seat is about to get from the turn, card or order that is under way. */
function countPending({ situation, seat }: SeatReading, { draws }: Prospect, features: Features): void {
  const { turn, choices } = situation.state;
  const [choice] = choices;
  if (draws?.seat === seat) features.add(draws.deck === "data" ? "drawsData" : "drawsForce", 1);
  if (turn.seat === seat && turn.phase === "move") features.add("stepsToTake", turn.roll / 3);
  if (choice?.seat !== seat) return;
  if (choice.kind === "move") features.add("stepsToTake", choice.steps / 3);
  features.flag("aboutToTake", choice.kind === "take");
}

/** Reads a situation at any point of a turn. */
export function positionReader(station: Station): (prospect: Prospect) => CountablePosition {
  const timetable = timetableOf(station);
  const holdingsOf = holdingsReader();
  const plan = journeyPlanner(station);

  function countRace({ situation, seat, player, clock, holdings }: SeatReading, features: Features): void {
    const { rotation, players, innerOpen } = situation.state;
    const { colours, missionColours, missing, steps } = at(holdings, seat);
    const opens = innerOpen && colours !== 0 ? colours : colours | missionColours;
    const { outer, inner, innerAtBest, repairDetour } = plan(player, rotation, opens);
    const ifRotated = plan(player, (rotation + 1) % station.towers.length, opens).inner;
    const wait =
      player.misses + ((seat - clock.nextToRoll + players.length) % players.length) / players.length;
    const delay = wait + (player.detained ? clock.toEscape : 0);
    const slack = clock.toAlarm - delay - outer;
    const finish = Math.max(delay + outer + inner, clock.toAlarm + innerAtBest);
    const margin = clock.toEnd - finish - TURNS_A_KEY * missing + steps / 5;
    const alarmIsNear = clamp(1 - slack / 8, 0, 1);
    features.add("turnsToFinish", Math.min(30, finish - clock.toAlarm) / 5 - 2);
    features.add("rootOfTurnsToFinish", Math.sqrt(finish) - 3);
    features.add("turnsInHand", clamp(margin, -12, 12) / 4);
    features.add("inTime", 2 * clamp(margin / Math.sqrt(1 + finish) / 1.5, -1, 1));
    features.add("delay", Math.min(delay, 5) / 2);
    features.add("outerTurns", Math.min(outer, 30) / 8);
    features.flag("outerDone", outer === 0);
    features.add("turnsAstray", (Math.min(inner - innerAtBest, 9) * alarmIsNear) / 3);
    features.add("rotationCosts", (clamp(ifRotated - inner, -6, 6) * alarmIsNear) / 3);
    features.add("repairDetour", Math.min(repairDetour, 12) / 4);
    features.flag("everyTower", colours === (1 << station.pieces.colours.length) - 1);
    features.flag("inside", station.place(player.figure).level !== "outer");
    if (!innerOpen) features.add("slack", clamp(slack, -8, 20) / 8);
  }

  function count(reading: SeatReading, prospect: Prospect, features: Features): void {
    const { situation, seat, clock, holdings } = reading;
    const { pupil, players, innerOpen } = situation.state;
    features.add("roundsLeft", Math.min(clock.toEnd, 24) / 8 - 1.5);
    features.add("roundsToAlarm", Math.min(clock.toAlarm, 40) / 16);
    features.add("morePlayers", (players.length - 4) / 2);
    features.flag("innerOpen", innerOpen);
    if (seat === pupil) {
      const { steps, thefts, hindrances } = at(holdings, seat);
      features.add("pupil", 1);
      features.add("pupilsRoundsLeft", Math.sqrt(clock.toEnd) - 3);
      features.add("pupilsCards", thefts + hindrances + steps / 10);
      features.flag("pupilPlugged", isPlugged(situation, seat));
      features.flag("pupilDrawsForce", prospect.draws?.seat === seat && prospect.draws.deck === "force");
      features.flag("pupilDrawsData", prospect.draws?.seat === seat && prospect.draws.deck === "data");
      return;
    }
    countRace(reading, features);
    countCards(reading, features);
    countDroid(reading, features);
    countTrooper(reading, features);
    countMeetings(reading, features);
    countDarkSide(reading, features);
    countPending(reading, prospect, features);
  }

  return (situation) => {
    const { players } = situation.state;
    const clock = tapeClockOf(situation);
    const holdings = players.map((_, seat) => holdingsOf(situation, seat));
    const places = players.map(({ figure }) => timetable.indexOf(figure));
    return {
      // Squared, so that the middle weights apply at about the alarm.
      progress: clock.run * clock.run,
      playing: players.map(({ left }) => !left),
      count(seat, features) {
        const reading = { situation, seat, player: at(players, seat), clock, timetable, holdings, places };
        count(reading, situation, features);
      },
    };
  };
}
