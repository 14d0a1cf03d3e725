import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { discard, mayReact, playableCards, playData } from "./cards.ts";
import { startChain } from "./chains.ts";
import { answer, answersTo, askedSeats, passOver } from "./choices.ts";
import { perform } from "./effects.ts";
import { happen } from "./reducer.ts";
import { hasPlantedAll } from "./mission.ts";
import { airCue, endClips, skipIntro, undecided, upcoming } from "./cues.ts";
import type { Action, Choice, Play, Scene } from "./state.ts";
import { playerAt, seatAfter, seatsFrom } from "./public-state.ts";
import * as turns from "./turns.ts";

export function waitingOn(scene: Scene): Seat[] {
  const { outcome, started, choices, turn } = scene.state;
  if (outcome) return [];
  if (!started) return scene.timed ? [] : seatsFrom(scene.state, scene.state.host).slice(0, 1);
  if (choices[0]) return askedSeats(choices[0]);
  const holders = undecided(scene);
  if (holders.length > 0) return holders;
  return turn.phase === "idle" ? [] : [turn.seat];
}

/** The actions of a seat that the game is waiting on, one of which moves it on. */
export function requiredActions(scene: Scene): Action[] {
  const { started, choices, turn } = scene.state;
  if (!started) return [{ type: "hear-intro" }];
  if (choices[0]) return answersTo(scene, choices[0]);
  if (undecided(scene).length > 0) return [{ type: "decline" }];
  return turn.phase === "move" ? turns.movesForRoll(scene) : [{ type: "roll" }];
}

export function legalActions(scene: Scene, seat: Seat): Action[] {
  const { state } = scene;
  if (state.outcome || playerAt(scene, seat).left) return [];
  if (!state.started)
    return scene.timed ? [{ type: "skip-intro" }] : [{ type: "hear-intro" }, { type: "skip-intro" }];
  const actions: Action[] = hasPlantedAll(scene, seat) ? [{ type: "stop-tape" }] : [];
  if (waitingOn(scene).includes(seat)) actions.push(...requiredActions(scene));
  if (turns.earlyRoller(scene) === seat) actions.push({ type: "roll" });
  for (const card of playableCards(scene, seat)) actions.push({ type: "play", card });
  if (state.addressed === seat) actions.push({ type: "answer" });
  return actions;
}

function stopTape(play: Play, seat: Seat): void {
  happen(play, { type: "reactor-destroyed", seat });
  play.state.outcome = { winners: [seat], ending: "reactor-destroyed" };
}

function take(play: Play, seat: Seat, action: Action): void {
  const { state } = play;
  switch (action.type) {
    case "hear-intro":
      return airCue(play);
    case "skip-intro":
      return skipIntro(play);
    case "stop-tape":
      return stopTape(play, seat);
    case "answer":
      return happen(play, { type: "answered", seat });
    case "roll":
      return turns.roll(play, seat);
    case "play":
      return perform(startChain(play), seat, playData(play, seat, action.card, true));
    case "decline":
      state.clips = state.clips.map((clip) => ({ ...clip, declined: [...clip.declined, seat] }));
      return;
    default:
      if (state.choices[0]) return answer(play, state.choices[0], seat, action);
      return action.type === "move" ? turns.moveByRoll(play, action.piece, action.to) : turns.stay(play);
  }
}

function forceChoice(play: Play, choice: Choice): boolean {
  const [only, other] = answersTo(play, choice);
  if (other) return false;
  if (only) answer(play, choice, choice.seat, only);
  else passOver(play, choice);
  return true;
}

function forceTurn(play: Play): boolean {
  const { state, timed } = play;
  const { phase, seat } = state.turn;
  if (phase === "done") turns.endTurn(play);
  else if (phase === "over" && !timed && upcoming(state).at <= state.elapsed) airCue(play);
  else if (phase === "over") turns.beginTurn(play);
  else if (phase === "idle" && !timed) turns.passIdleTurn(play);
  else if (phase === "move") {
    const moves = turns.movesForRoll(play);
    if (moves.length > 1 || mayReact(play, seat)) return false;
    take(play, seat, at(moves, 0));
  } else return false;
  return true;
}

/** Takes one step that nobody has to decide. False if there is none. */
function force(play: Play): boolean {
  const { state, timed } = play;
  if (state.outcome || !state.started) return false;
  const finisher = timed ? undefined : seatsFrom(state, 0).find((seat) => hasPlantedAll(play, seat));
  if (finisher !== undefined) {
    stopTape(play, finisher);
    return false;
  }
  if (state.choices[0]) return forceChoice(play, state.choices[0]);
  if (undecided(play).length > 0) return false;
  if (!timed) endClips(play);
  return forceTurn(play);
}

/** Plays on until somebody must decide, or the wall clock must move. */
export function settle(play: Play): void {
  while (force(play));
}

export function apply(play: Play, seat: Seat, action: Action): void {
  take(play, seat, action);
  settle(play);
}

/** A leaver's cards go under the deck, and their pieces leave the board. The last player left wins. */
export function resign(play: Play, seat: Seat): void {
  const { state } = play;
  for (const card of playerAt(play, seat).cards) discard(play, seat, card);
  happen(play, { type: "left", seat });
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
    state.asked = play.turn.now;
  }
  if (state.holder === seat) state.holder = seatAfter(state, seat);
  if (state.addressed === seat) state.addressed = null;
  if (state.ahead?.seat === seat) state.ahead = null;
  if (state.turn.seat === seat && state.turn.phase !== "over") state.turn.phase = "done";
  settle(play);
}
