import { clamp } from "../../../bots/arithmetic.ts";
import type { Seat } from "../../../engine/game.ts";
import { ROUNDS_AN_ESCAPE } from "../rules/pace.ts";
import type { Situation } from "../rules/state.ts";
import { usualRound } from "../rules/tape-fit.ts";
import { RELAXED_STEP } from "../rules/turns.ts";
import { ALARM, PUPIL_CALL } from "../tape/schedule.ts";

/** Where the tape will stand at the next roll, and about how many rounds it is from there to what it brings. */
export interface TapeClock {
  /** From 0 to 1. */
  run: number;
  nextToRoll: Seat;
  toPupil: number;
  toAlarm: number;
  toEscape: number;
  toEnd: number;
}

export function tapeClockOf({ state, timed }: Situation): TapeClock {
  const { players, tapeLength, turn } = state;
  const rounds = tapeLength / (timed ? usualRound(state) : players.length * RELAXED_STEP);
  const isTurnUsed = turn.phase === "move" || turn.phase === "done";
  const heard = (timed ? state.asked - state.zero : state.elapsed) / tapeLength;
  const run = clamp(heard + Number(isTurnUsed) / players.length / rounds, 0, 1);
  const rollsNext = turn.phase === "roll" || turn.phase === "idle" || turn.again;
  return {
    run,
    nextToRoll: (turn.seat + Number(!rollsNext)) % players.length,
    toPupil: state.pupil === null ? Math.max(0, (PUPIL_CALL - run) * rounds) : 0,
    toAlarm: state.innerOpen ? 0 : Math.max(0.3, (ALARM - run) * rounds),
    toEscape: ROUNDS_AN_ESCAPE - ((heard * rounds) % ROUNDS_AN_ESCAPE),
    toEnd: (1 - run) * rounds,
  };
}
