import type { Rules } from "../../../engine/game.ts";
import { LEARNER, type Lesson, type LessonMove } from "../../../engine/lesson.ts";
import { at, range } from "../../../engine/lists.ts";
import { loadRules } from "../rules/index.ts";
import { missionOf, nextTarget } from "../rules/mission.ts";
import { EXPLOSIVES, OUTER_EXPLOSIVES, type Pieces } from "../rules/pieces.ts";
import type { Action, DeathStar, Options, Piece, Situation, State } from "../rules/state.ts";
import { PANEL, type Place, type PlaceKind, stationOf } from "../rules/station.ts";
import { playerAt } from "../rules/public-state.ts";
import type { Cue, CueKind } from "../tape/cue.ts";

const RIVAL = 1;
const options: Options = { pace: "relaxed", turnSeconds: [10, 10], headStart: [], pupil: "anyone" };

function positionOf(state: State, pieces: Pieces): Situation {
  return { state, station: stationOf(pieces), timed: false };
}

/** Winds the tape on, and gives the learner the turn with `roll` on the die. `next` is said after the move. */
function windTo(state: State, progress: number, roll: number | null, next?: [CueKind, string]): void {
  const cue = (time: number, kind: CueKind, text: string): Cue => {
    const who = kind === "address" ? "holder" : null;
    return { at: time, kind, text, who, effects: [], symbol: null };
  };
  state.started = true;
  state.heard = { kind: "address", text: "I am watching you, little Rebel.", symbol: null, seat: null };
  state.elapsed = Math.round(progress * state.tapeLength);
  state.tape = [...(next ? [cue(0, ...next)] : []), cue(state.tapeLength, "destruction", "Fire.")];
  state.nextCue = 0;
  state.holder = LEARNER;
  state.lastRoll = roll === null ? null : { seat: LEARNER, face: roll };
  state.turn = {
    seat: LEARNER,
    phase: roll === null ? "roll" : "move",
    roll: roll ?? 0,
    again: true,
    began: 0,
  };
}

function standBefore(situation: Situation, place: Place, steps: number): void {
  playerAt(situation, LEARNER).figure = situation.station.along(place, -steps).id;
}

function plant(situation: Situation, count: number): void {
  playerAt(situation, LEARNER).planted = range(EXPLOSIVES).map((explosive) => explosive < count);
}

function missionKeys(situation: Situation): string[] {
  const keys = situation.station.pieces.dataCards.filter(({ kind }) => kind === "key");
  return missionOf(situation, LEARNER).keys.flatMap(
    (colour) => keys.find(({ mark }) => mark === colour)?.name ?? [],
  );
}

function moveTo(piece: Piece, kind: PlaceKind): LessonMove<DeathStar> {
  return {
    allows: (action, _, pieces) =>
      action.type === "move" && action.piece === piece && stationOf(pieces).place(action.to).kind === kind,
  };
}

function plantsLast(action: Action): boolean {
  return action.type === "move" && action.to === PANEL;
}

/** Without a clock the tape stops by itself, so the last explosive is planted by the rules of a race. */
function lessonRules(edition: DeathStar["edition"]): Rules<DeathStar> {
  const relaxed = loadRules(edition, options);
  const race = loadRules(edition, { ...options, pace: "race" });
  return {
    ...relaxed,
    apply: (state, seat, action, step) =>
      (plantsLast(action) ? race : relaxed).apply(state, seat, action, step),
  };
}

const plantNext: LessonMove<DeathStar> = {
  allows: (action, state, pieces) =>
    action.type === "move" && action.to === nextTarget(positionOf(state, pieces), LEARNER),
};

export const lesson: Lesson<DeathStar> = {
  players: [
    { name: "Rebel", bot: false },
    { name: "Sprocket", bot: true },
  ],
  options,
  load: (edition) => Promise.resolve(lessonRules(edition)),
  steps: [
    {
      say: "You are the orange Rebel. Plant six explosives before the clock runs out. First, roll the die.",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        windTo(state, 0, null);
        standBefore(situation, situation.station.room("repair"), 1);
      },
      move: { allows: ({ type }) => type === "roll", rolls: [2] },
    },
    {
      say: "Touch the lit spot in the Droid Repair room. That wakes your Droid.",
      move: moveTo("figure", "repair"),
    },
    {
      say: "A roll can move your Droid instead of you. Walk it into the blue terminal.",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        windTo(state, 0.06, 4);
        playerAt(situation, LEARNER).droid = situation.station.along(
          at(situation.station.terminals, 1),
          -1,
        ).id;
      },
      move: moveTo("droid", "terminal"),
    },
    {
      say: "With your Droid plugged in, blue spaces give you cards. Land your Rebel on one, and hope for a key.",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        const spaces = situation.station.outer.filter(({ kind }) => kind === "data");
        windTo(state, 0.12, 2);
        standBefore(situation, at(spaces, Math.floor(spaces.length / 2)), 2);
        state.dataDeck = missionKeys(situation);
      },
      move: moveTo("figure", "data"),
    },
    {
      say: "Your next room always glows. Go in to plant an explosive. Rooms need no exact roll.",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        windTo(state, 0.25, 4, ["address", "You, with the die. What have you just left in my station?"]);
        standBefore(situation, situation.station.place(at(missionOf(situation, LEARNER).rooms, 0)), 1);
      },
      move: plantNext,
    },
    { say: "Lord Vader is talking to you! Answer him.", move: { allows: ({ type }) => type === "answer" } },
    {
      say: "Later, whoever is deepest in the dark side turns bad, and attacks. Sprocket will Dodge. What beats that?",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        windTo(state, 0.6, null);
        plant(situation, OUTER_EXPLOSIVES);
        Object.assign(playerAt(situation, RIVAL), { dark: 7, figure: playerAt(situation, LEARNER).figure });
        state.pupil = RIVAL;
        state.firstPick = "dodge";
        state.choices = [{ kind: "duel", seat: RIVAL, rebel: LEARNER, picked: RIVAL, then: [], chain: 0 }];
      },
      move: { allows: (action) => action.type === "pick" && action.move === "force" },
    },
    { say: "You won! Send Sprocket far away.", move: { allows: ({ type }) => type === "banish" } },
    {
      say: "Three are planted, and the alarm opens the Inner Level. Go up the tower that matches your key. It counts as one space.",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        const { station } = situation;
        const [colour] = missionOf(situation, LEARNER).keys;
        const towers = station.towers.filter((tower) => station.colourAt(tower, state.rotation) === colour);
        windTo(state, 0.72, 2);
        standBefore(situation, at(towers, 0), 1);
        state.innerOpen = true;
      },
      move: moveTo("figure", "tower"),
    },
    {
      say: "Two more are planted inside, and you have both keys for the bridge. Plant the last one in the middle!",
      arrange(state, pieces) {
        const situation = positionOf(state, pieces);
        windTo(state, 0.97, pieces.gantryLength + 1);
        plant(situation, missionOf(situation, LEARNER).rooms.length);
        playerAt(situation, LEARNER).cards = missionKeys(situation);
        playerAt(situation, LEARNER).figure = situation.station.foot(0, state.rotation).id;
      },
      move: { allows: plantsLast },
    },
    {
      say: "All six are planted, but you have not won yet. Stop the tape before it runs out!",
      move: { allows: ({ type }) => type === "stop-tape" },
    },
  ],
};
