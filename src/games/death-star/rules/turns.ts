import type { Seat } from "../../../engine/game.ts";
import { discard, playableCards } from "./cards.ts";
import { startChain } from "./chains.ts";
import { movesTo } from "./choices.ts";
import { perform } from "./effects.ts";
import { land } from "./landing.ts";
import { emit } from "./reducer.ts";
import { arrive } from "./mission.ts";
import { routes } from "./movement.ts";
import type { Face } from "./pieces.ts";
import type { Action, Piece, RuleContext, Situation } from "./state.ts";
import { advanceTrooper, countDownSearches, isPlugged, TROOPER_STEPS } from "./stormtrooper.ts";
import { fitTape, usualTurn } from "./tape-fit.ts";
import { playerAt, seatAfter, seatsFrom } from "./public-state.ts";

/** How far the tape runs in one turn when there is no wall clock, in milliseconds. */
export const RELAXED_STEP = 6000;
const HESITATION = 2000;

/** A prisoner whose Droid has nowhere to go is not asked to roll, unless that is their only moment to escape. */
function isIdle(situation: Situation, seat: Seat): boolean {
  const { misses, detained, droidActive } = playerAt(situation, seat);
  if (misses > 0) return true;
  if (!detained || (droidActive && !isPlugged(situation, seat))) return false;
  return situation.timed || playableCards(situation, seat).length === 0;
}

/** Who may roll while the last player is still choosing. */
export function earlyRoller(situation: Situation): Seat | null {
  const { turn, ahead, choices } = situation.state;
  const choosing = turn.phase === "move" || (turn.phase === "done" && choices.length > 0);
  if (!situation.timed || !choosing || ahead !== null || turn.again || choices[0]?.kind === "duel")
    return null;
  const next = seatAfter(situation.state, turn.seat);
  return isIdle(situation, next) ? null : next;
}

function useRoll(context: RuleContext, face: Face): void {
  const { state } = context;
  state.asked = context.step.now;
  if (face === "trooper") {
    state.turn.phase = "done";
    advanceTrooper(context, TROOPER_STEPS);
  } else {
    state.turn.phase = "move";
    state.turn.roll = face;
  }
}

export function roll(context: RuleContext, seat: Seat): void {
  const { state } = context;
  const face = context.step.chance.pick(context.station.pieces.die);
  emit(context, { type: "rolled", seat, face, passedTo: seatAfter(state, seat) });
  if (seat === state.turn.seat) useRoll(context, face);
  else state.ahead = { seat, face };
}

export function passIdleTurn(context: RuleContext): void {
  const { state } = context;
  const { seat } = state.turn;
  if (playerAt(context, seat).misses > 0) {
    state.turn.phase = "done";
    emit(context, { type: "turn-missed", seat });
  } else roll(context, seat);
}

export function movesForRoll(situation: Situation): Action[] {
  const { seat, roll: steps } = situation.state.turn;
  const moves = movesTo("figure", routes(situation, seat, "figure", steps).keys());
  const droidMoves = movesTo("droid", routes(situation, seat, "droid", steps).keys());
  return moves.length > 0 ? [...moves, ...droidMoves] : [...droidMoves, { type: "stay" }];
}

export function moveByRoll(context: RuleContext, piece: Piece, to: string): void {
  const { seat, roll: steps } = context.state.turn;
  const path = routes(context, seat, piece, steps).get(to) ?? [];
  context.state.turn.phase = "done";
  emit(context, { type: "moved", seat, piece, path: path.map(({ id }) => id), cause: "roll" });
  if (piece === "droid") return;
  arrive(context, seat);
  const chained = startChain(context);
  perform(chained, seat, land(chained, seat, []));
}

export function stay(context: RuleContext): void {
  context.state.turn.phase = "done";
  emit(context, { type: "stayed", seat: context.state.turn.seat });
}

/** In a race, the time that the Pupil takes beyond their usual turn is given back, so stalling gains nothing. */
function refundStalling(context: RuleContext): void {
  const { turn, pupil, rewinds } = context.state;
  const usual = usualTurn(context.state, turn.seat);
  const by = context.step.now - turn.began - usual;
  const hasStalled = by > Math.max(HESITATION, usual / 2);
  if (rewinds && turn.seat === pupil && hasStalled) emit(context, { type: "rewound", by });
}

export function endTurn(context: RuleContext): void {
  const { state } = context;
  state.turns += 1;
  state.turn.phase = "over";
  if (!state.turn.again && !state.ahead) state.holder = seatAfter(state, state.turn.seat);
  if (!context.timed) state.elapsed += RELAXED_STEP;
  refundStalling(context);
  fitTape(context);
  if (!state.turn.again) countDownSearches(context);
}

export function beginTurn(context: RuleContext): void {
  const { state } = context;
  const again = state.turn.again && !playerAt(context, state.turn.seat).left;
  const seat = again ? state.turn.seat : seatAfter(state, state.turn.seat);
  const { ahead } = state;
  emit(context, { type: "turn-began", seat, detained: playerAt(context, seat).detained });
  state.turn.began = state.asked = context.step.now;
  const { effectCount } = state;
  state.effectCount = 0;
  if (ahead?.seat === seat) {
    state.ahead = null;
    state.holder = seatAfter(state, seat);
    if (playerAt(context, seat).misses === 0) return useRoll(context, ahead.face);
  }
  state.holder = seat;
  if (!isIdle(context, seat)) return;
  state.turn.phase = "idle";
  // Without a clock, one step can pass any number of idle turns, so they go on counting from the turn before.
  if (!context.timed) state.effectCount = effectCount;
}

/** A leaver's cards go under the deck, and their pieces leave the board. The last player left wins. */
export function resign(context: RuleContext, seat: Seat): void {
  const { state } = context;
  for (const card of playerAt(context, seat).cards) discard(context, seat, card);
  emit(context, { type: "left", seat });
  const others = seatsFrom(state, 0);
  if (others.length === 1) {
    state.outcome = { winners: others, ending: "resigned" };
    return;
  }
  const [first] = state.choices;
  state.choices = state.choices.filter(
    (choice) =>
      choice.seat !== seat &&
      !(choice.kind === "duel" && choice.rebel === seat) &&
      !(choice.kind === "banish" && state.pupil === seat),
  );
  if (state.choices[0] !== first) {
    state.firstPick = null;
    state.asked = context.step.now;
  }
  if (state.holder === seat) state.holder = seatAfter(state, seat);
  if (state.addressed === seat) state.addressed = null;
  if (state.ahead?.seat === seat) state.ahead = null;
  if (state.turn.seat === seat && state.turn.phase !== "over") state.turn.phase = "done";
}
