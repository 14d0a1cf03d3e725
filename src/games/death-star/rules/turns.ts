import type { Seat } from "../../../engine/game.ts";
import { playableCards } from "./cards.ts";
import { startChain } from "./chains.ts";
import { movesTo } from "./choices.ts";
import { land } from "./effects.ts";
import { happen } from "./reducer.ts";
import { arrive } from "./mission.ts";
import { routes } from "./movement.ts";
import type { Face } from "./pieces.ts";
import type { Action, Piece, Play, Scene } from "./state.ts";
import { advanceTrooper, countDownRaids, isPlugged, TROOPER_STEPS } from "./stormtrooper.ts";
import { playerAt, seatAfter } from "./public-state.ts";

/** How far the tape runs in one turn when there is no wall clock, in milliseconds. */
export const RELAXED_STEP = 6000;
const HESITATION = 2000;

/** A prisoner whose Droid has nowhere to go is not asked to roll, unless that is their only moment to escape. */
function isIdle(scene: Scene, seat: Seat): boolean {
  const { misses, detained, droidActive } = playerAt(scene, seat);
  if (misses > 0) return true;
  if (!detained || (droidActive && !isPlugged(scene, seat))) return false;
  return scene.timed || playableCards(scene, seat).length === 0;
}

/** Who may roll while the last player is still choosing. */
export function earlyRoller(scene: Scene): Seat | null {
  const { turn, ahead, choices } = scene.state;
  const choosing = turn.phase === "move" || (turn.phase === "done" && choices.length > 0);
  if (!scene.timed || !choosing || ahead !== null || turn.again || choices[0]?.kind === "duel") return null;
  const next = seatAfter(scene.state, turn.seat);
  return isIdle(scene, next) ? null : next;
}

function useRoll(play: Play, face: Face): void {
  const { state } = play;
  state.asked = play.turn.now;
  if (face === "trooper") {
    state.turn.phase = "done";
    advanceTrooper(play, TROOPER_STEPS);
  } else {
    state.turn.phase = "move";
    state.turn.roll = face;
  }
}

export function roll(play: Play, seat: Seat): void {
  const { state } = play;
  const face = play.turn.chance.pick(play.station.pieces.die);
  happen(play, { type: "rolled", seat, face, passedTo: seatAfter(state, seat) });
  if (seat === state.turn.seat) useRoll(play, face);
  else state.ahead = { seat, face };
}

export function passIdleTurn(play: Play): void {
  const { state } = play;
  const { seat } = state.turn;
  if (playerAt(play, seat).misses > 0) {
    state.turn.phase = "done";
    happen(play, { type: "turn-missed", seat });
  } else roll(play, seat);
}

export function movesForRoll(scene: Scene): Action[] {
  const { seat, roll: steps } = scene.state.turn;
  const moves = movesTo("figure", routes(scene, seat, "figure", steps).keys());
  const droidMoves = movesTo("droid", routes(scene, seat, "droid", steps).keys());
  return moves.length > 0 ? [...moves, ...droidMoves] : [...droidMoves, { type: "stay" }];
}

export function moveByRoll(play: Play, piece: Piece, to: string): void {
  const { seat, roll: steps } = play.state.turn;
  const path = routes(play, seat, piece, steps).get(to) ?? [];
  play.state.turn.phase = "done";
  happen(play, { type: "moved", seat, piece, path: path.map(({ id }) => id), cause: "roll" });
  if (piece === "droid") return;
  arrive(play, seat);
  land(startChain(play), seat, []);
}

export function stay(play: Play): void {
  play.state.turn.phase = "done";
  happen(play, { type: "stayed", seat: play.state.turn.seat });
}

/** In a race, the time that the Pupil takes beyond their allowance is given back, so stalling gains nothing. */
function refundStalling(play: Play): void {
  const { turn, pupil, rewinds } = play.state;
  const by = play.turn.now - turn.began - playerAt(play, turn.seat).allowance;
  if (rewinds && turn.seat === pupil && by > HESITATION) happen(play, { type: "rewound", by });
}

export function endTurn(play: Play): void {
  const { state } = play;
  state.turns += 1;
  state.turn.phase = "over";
  if (!state.turn.again && !state.ahead) state.holder = seatAfter(state, state.turn.seat);
  if (!play.timed) state.elapsed += RELAXED_STEP;
  refundStalling(play);
  if (!state.turn.again) countDownRaids(play);
}

export function beginTurn(play: Play): void {
  const { state } = play;
  const again = state.turn.again && !playerAt(play, state.turn.seat).left;
  const seat = again ? state.turn.seat : seatAfter(state, state.turn.seat);
  const { ahead } = state;
  happen(play, { type: "turn-began", seat, detained: playerAt(play, seat).detained });
  state.turn.began = state.asked = play.turn.now;
  const { effectCount } = state;
  state.effectCount = 0;
  if (ahead?.seat === seat) {
    state.ahead = null;
    state.holder = seatAfter(state, seat);
    if (playerAt(play, seat).misses === 0) return useRoll(play, ahead.face);
  }
  state.holder = seat;
  if (!isIdle(play, seat)) return;
  state.turn.phase = "idle";
  // Without a clock, one step can pass any number of idle turns, so they go on counting from the turn before.
  if (!play.timed) state.effectCount = effectCount;
}
