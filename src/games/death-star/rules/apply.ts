import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { discard, mayReact, playableCards, playData } from "./cards.ts";
import { startChain } from "./chains.ts";
import { answer, answersTo, askedSeats, passOver } from "./choices.ts";
import { perform } from "./effects.ts";
import { emit } from "./reducer.ts";
import { hasPlantedAll } from "./mission.ts";
import { playCue, endClips, skipIntro, awaitedForClip, upcomingCue } from "./cues.ts";
import type { Action, Choice, RuleContext, Position } from "./state.ts";
import { playerAt, seatAfter, seatsFrom } from "./public-state.ts";
import * as turns from "./turns.ts";

export function waitingOn(position: Position): Seat[] {
  const { outcome, started, choices, turn } = position.state;
  if (outcome) return [];
  if (!started) return position.timed ? [] : seatsFrom(position.state, position.state.host).slice(0, 1);
  if (choices[0]) return askedSeats(choices[0]);
  const holders = awaitedForClip(position);
  if (holders.length > 0) return holders;
  return turn.phase === "idle" ? [] : [turn.seat];
}

/** The actions of a seat that the game is waiting on, one of which moves it on. */
export function requiredActions(position: Position): Action[] {
  const { started, choices, turn } = position.state;
  if (!started) return [{ type: "hear-intro" }];
  if (choices[0]) return answersTo(position, choices[0]);
  if (awaitedForClip(position).length > 0) return [{ type: "decline" }];
  return turn.phase === "move" ? turns.movesForRoll(position) : [{ type: "roll" }];
}

export function legalActions(position: Position, seat: Seat): Action[] {
  const { state } = position;
  if (state.outcome || playerAt(position, seat).left) return [];
  if (!state.started)
    return position.timed ? [{ type: "skip-intro" }] : [{ type: "hear-intro" }, { type: "skip-intro" }];
  const actions: Action[] = hasPlantedAll(position, seat) ? [{ type: "stop-tape" }] : [];
  if (waitingOn(position).includes(seat)) actions.push(...requiredActions(position));
  if (turns.earlyRoller(position) === seat) actions.push({ type: "roll" });
  for (const card of playableCards(position, seat)) actions.push({ type: "play", card });
  if (state.addressed === seat) actions.push({ type: "answer" });
  return actions;
}

export function isLegal(position: Position, seat: Seat, action: Action): boolean {
  const given = new Map<string, unknown>(Object.entries(action));
  const isSame = (listed: Action): boolean =>
    Object.entries(listed).every(([field, value]) => given.get(field) === value);
  return legalActions(position, seat).some(isSame);
}

function stopTape(context: RuleContext, seat: Seat): void {
  emit(context, { type: "reactor-destroyed", seat });
  context.state.outcome = { winners: [seat], ending: "reactor-destroyed" };
}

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
  if (other) return false;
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
  takeForcedSteps(context);
}
