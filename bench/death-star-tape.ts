// How a race's tape fits people of different speeds: tsx bench/death-star-tape.ts [games] [seed] [players]
import { botsOf, playNextStep } from "../src/bots/autoplay.ts";
import { builtInEdition } from "../src/editions/folder.ts";
import { quickChance } from "../src/engine/chance.ts";
import type { Rules, Seat } from "../src/engine/game.ts";
import { range, sum } from "../src/engine/lists.ts";
import { Match } from "../src/engine/match.ts";
import { deathStar } from "../src/games/death-star/index.ts";
import { missingKeys, usesInnerHalf } from "../src/games/death-star/rules/mission.ts";
import { rebels } from "../src/games/death-star/rules/public-state.ts";
import type { DeathStar, Options, State } from "../src/games/death-star/rules/state.ts";
import { stationOf } from "../src/games/death-star/rules/station.ts";
import { COUNTDOWN } from "../src/games/death-star/tape/schedule.ts";
import { percentWithInterval } from "../src/lab/interval.ts";

const games = Number(process.argv[2] ?? 200);
const seed = process.argv[3] ?? "1";
const players = Number(process.argv[4] ?? 3);
const TURN_SECONDS = [3, 6, 10, 20];
/** Of a turn's time, the share that passes before the roll, and that any other choice takes. */
const SHARE_A_PRESS = 0.3;

const files = builtInEdition(deathStar.id);
const edition = deathStar.readEdition(files);
const station = stationOf(edition.pieces);
const options: Options = {
  pace: "race",
  turnSeconds: range(players).map(() => 10),
  headStart: [],
  pupil: "anyone",
};

/** Seats act as people whose turns take from half to one and a half times `seconds`, or when their timer ends. */
function playedIn(seconds: number, rules: Rules<DeathStar>): Rules<DeathStar> {
  const { clock } = rules;
  if (!clock) throw new Error("A race has a wall clock");
  const botActsAt = (state: State, seat: Seat): number => {
    const { turn, turns, choices, asked } = state;
    const length = seconds * 1000 * (0.5 + quickChance(turn.began + turns).fraction());
    const isMove = turn.seat === seat && turn.phase === "move" && choices.length === 0;
    const time = asked + Math.round(length * (isMove ? 1 - SHARE_A_PRESS : SHARE_A_PRESS));
    return Math.min(time, clock.deadline(state, seat) ?? Infinity);
  };
  return { ...rules, clock: { ...clock, botActsAt } };
}

interface Result {
  alarmRound: number;
  rebels: number;
  /** At the alarm: Rebels who still lack an outer explosive or one of their keys. */
  unready: number;
  progress: number;
  hasFallen: boolean;
  minutes: number;
}

function play(rules: Rules<DeathStar>, number: number): Result {
  const loaded = { game: deathStar, rules, players, options, edition: files };
  const match = new Match<DeathStar>(loaded, { seed: `${seed}/${number}` });
  const bots = botsOf(match);
  while (!match.position.state.innerOpen && playNextStep(match, bots));
  const atAlarm = { state: match.position.state, station, timed: true };
  const isUnready = (seat: Seat): boolean =>
    !usesInnerHalf(atAlarm, seat) || missingKeys(atAlarm, seat).length > 0;
  while (playNextStep(match, bots));
  const { zero, tapeLength, outcome } = match.position.state;
  return {
    alarmRound: atAlarm.state.turns / players,
    rebels: rebels(atAlarm.state).length,
    unready: rebels(atAlarm.state).filter(isUnready).length,
    progress: (match.now - zero) / tapeLength,
    hasFallen: outcome?.ending === "planet-destroyed",
    minutes: match.now / 60_000,
  };
}

for (const seconds of TURN_SECONDS) {
  const rules = playedIn(seconds, await deathStar.load(edition, options, players));
  const results = range(games).map((number) => play(rules, number));
  const total = (of: (result: Result) => number | boolean): number => sum(results.map(of).map(Number));
  const fallen = total(({ hasFallen }) => hasFallen);
  const lateWins = total(({ hasFallen, progress }) => !hasFallen && progress >= 0.8);
  console.log({
    "seconds a turn": seconds,
    minutes: (total(({ minutes }) => minutes) / games).toFixed(1),
    "alarm in round": Math.round(total(({ alarmRound }) => alarmRound) / games),
    "Rebels unready at the alarm": `${Math.round((100 * total(({ unready }) => unready)) / total((each) => each.rebels))}%`,
    "reach the countdown": percentWithInterval(
      total(({ progress }) => progress >= COUNTDOWN),
      games,
    ),
    "Rebel wins in the last fifth": percentWithInterval(lateWins, games - fallen),
    "planet falls": percentWithInterval(fallen, games),
    "x fair share": ((fallen / games) * players).toFixed(2),
  });
}
