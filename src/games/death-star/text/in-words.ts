import type { Seat, GameContext, NamedPlayer } from "../../../engine/game.ts";
import { allOf, count } from "../../../engine/words.ts";
import { colourName, label } from "./labels.ts";
import { missionOf, nextTarget } from "../rules/mission.ts";
import type { DeathStar, Situation, View } from "../rules/state.ts";
import { type Place, type Station, stationOf } from "../rules/station.ts";
import { plantedCount, playerAt } from "../rules/public-state.ts";
import { prompt } from "./prompts.ts";
import { tapeProgress } from "../tape/progress.ts";
import { nextMarch } from "../rules/threats.ts";
import { requiredActions, waitingOn } from "../rules/legal.ts";
import { nextNeed } from "./needs.ts";
import { prospectInWords, prospectOf } from "./prospects.ts";

function aboutTarget(station: Station, target: Place): string {
  return target.level === "core"
    ? `The next goes in ${target.name}.`
    : `The next goes in ${target.name}, off ${station.door(target).name}.`;
}

function aboutPlayer(situation: Situation, seat: Seat): string[] {
  const { station, state } = situation;
  const player = playerAt(situation, seat);
  const { figure, droid, droidActive, detained, cards, dark, misses, left } = player;
  if (left) return ["Has left the game."];
  const where = (id: string): string => station.place(id).name;
  const target = nextTarget(situation, seat);
  const points = count(dark, "dark side point");
  const mission = [
    `Has planted ${plantedCount(player)} of 6.`,
    ...(target ? [aboutTarget(station, station.place(target))] : []),
    `The gantry needs ${allOf(missionOf(situation, seat).keys)}.`,
  ];
  return [
    detained ? `Detained in ${where(figure)}.` : `At ${where(figure)}.`,
    droidActive ? `The Droid is at ${where(droid)}.` : `The Droid is asleep in ${where(droid)}.`,
    ...(state.pupil === seat ? ["Is the Pupil."] : mission),
    cards.length > 0 ? `Holds ${allOf(cards)}, and has ${points}.` : `Holds no cards, and has ${points}.`,
    ...(misses > 0 ? [`Will miss ${count(misses, "turn")}.`] : []),
    `Advice: ${nextNeed(situation, seat).sentence}`,
  ];
}

/** What the awaited player would find at each destination, while they have a move to choose. */
function aboutDestinations(situation: Situation, players: NamedPlayer[]): string[] {
  const [seat] = waitingOn(situation);
  if (seat === undefined) return [];
  return requiredActions(situation).flatMap((action) => {
    if (action.type !== "move") return [];
    const move = { seat, piece: action.piece, place: situation.station.place(action.to) };
    return [prospectInWords(label(situation, seat, action), prospectOf(situation, players, move))];
  });
}

export function inWords(
  view: View,
  context: GameContext<DeathStar>,
  playTime: number,
): { topic: string; sentences: string[] }[] {
  const { pieces, options, players } = context;
  const station = stationOf(pieces);
  const situation = { state: view, station, timed: options.pace !== "relaxed" };
  const { progress, minutes } = tapeProgress(situation, playTime);
  const tape = [
    `${prompt(situation, players, null)}.`,
    `About ${count(Math.ceil(minutes * (1 - progress)), "minute")} of ${Math.ceil(minutes)} left on the tape.`,
    ...(view.heard ? [`Lord Vader last said: ${view.heard.text}`] : []),
    ...view.clips.map(({ symbol }) =>
      symbol === null ? "The Memory Bank shows a clip." : `The Memory Bank shows ${symbol}.`,
    ),
  ];
  const landing = nextMarch(situation).at(-1);
  const destinations = aboutDestinations(situation, players);
  const board = [
    `The Stormtrooper is at ${station.place(view.trooper).name}.`,
    ...(landing ? [`When the die next shows him, he lands on ${landing.name}.`] : []),
    view.innerOpen ? "The Inner Level is open." : "The Inner Level is sealed.",
    ...station.towers.map(
      (tower) =>
        `${tower.name}, off ${station.door(tower).name}, shows ${station.colourAt(tower, view.rotation)}.`,
    ),
    `The gantries start from ${allOf(station.gantries.map((_, n) => station.foot(n, view.rotation).name))}.`,
    ...view.raids.map(({ place }) => `${station.place(place).name} is about to be searched.`),
  ];
  const doors = [...station.rooms, ...station.terminals].map(
    (room) => `${room.name} is off ${station.door(room).name}.`,
  );
  return [
    { topic: "The tape", sentences: tape },
    ...(destinations.length > 0 ? [{ topic: "Destinations", sentences: destinations }] : []),
    ...players.map(({ name }, seat) => ({
      topic: `${name} (${colourName(seat)})`,
      sentences: aboutPlayer(situation, seat),
    })),
    { topic: "The station", sentences: board },
    { topic: "Doors", sentences: doors },
  ];
}
