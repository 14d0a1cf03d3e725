import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { mayReact, playData } from "./cards.ts";
import { startChain } from "./chains.ts";
import { answer, answersTo, passOver } from "./choices.ts";
import { perform } from "./effects.ts";
import { emit } from "./reducer.ts";
import { hasPlantedAll } from "./mission.ts";
import { playCue, endClips, skipIntro, awaitedForClip, upcomingCue } from "./cues.ts";
import type { Action, Choice, RuleContext } from "./state.ts";
import { seatsFrom } from "./public-state.ts";
import * as turns from "./turns.ts";
import { stopTape } from "./winning.ts";

function applyAction(context: RuleContext, seat: Seat, action: Action): void {
  const { state } = context;
  switch (action.type) {
    case "hear-intro":
      return playCue(context);
    case "skip-intro":
      return skipIntro(context);
    case "stop-tape":
      return stopTape(context, seat);
    case "answer":
      return emit(context, { type: "answered", seat });
    case "roll":
      return turns.roll(context, seat);
    case "play":
      return perform(startChain(context), seat, playData(context, seat, action.card, true));
    case "decline":
      state.clips = state.clips.map((clip) => ({ ...clip, declined: [...clip.declined, seat] }));
      return;
    default:
      if (state.choices[0]) return answer(context, state.choices[0], seat, action);
      return action.type === "move"
        ? turns.moveByRoll(context, action.piece, action.to)
        : turns.stay(context);
  }
}

function answerIfForced(context: RuleContext, choice: Choice): boolean {
  const [only, other] = answersTo(context, choice);
  if (other || choice.kind === "manual") return false;
  if (only) answer(context, choice, choice.seat, only);
  else passOver(context, choice);
  return true;
}

function advanceTurnIfForced(context: RuleContext): boolean {
  const { state, timed } = context;
  const { phase, seat } = state.turn;
  if (phase === "done") turns.endTurn(context);
  else if (phase === "over" && !timed && upcomingCue(state).at <= state.elapsed) playCue(context);
  else if (phase === "over") turns.beginTurn(context);
  else if (phase === "idle" && !timed) turns.passIdleTurn(context);
  else if (phase === "move") {
    const moves = turns.movesForRoll(context);
    if (moves.length > 1 || mayReact(context, seat)) return false;
    applyAction(context, seat, at(moves, 0));
  } else return false;
  return true;
}

/** Takes one step that nobody has to decide. False if there is none. */
function takeForcedStep(context: RuleContext): boolean {
  const { state, timed } = context;
  if (state.outcome || !state.started) return false;
  const finisher = timed ? undefined : seatsFrom(state, 0).find((seat) => hasPlantedAll(context, seat));
  if (finisher !== undefined) {
    stopTape(context, finisher);
    return false;
  }
  if (state.choices[0]) return answerIfForced(context, state.choices[0]);
  if (awaitedForClip(context).length > 0) return false;
  if (!timed) endClips(context);
  return advanceTurnIfForced(context);
}

/** Plays on until somebody must decide, or the wall clock must move. */
export function takeForcedSteps(context: RuleContext): void {
  while (takeForcedStep(context));
}

export function apply(context: RuleContext, seat: Seat, action: Action): void {
  applyAction(context, seat, action);
  takeForcedSteps(context);
}
