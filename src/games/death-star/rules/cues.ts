import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { CLIP_WINDOW, type Cue } from "../tape/cue.ts";
import { mayReact } from "./cards.ts";
import { startChain } from "./chains.ts";
import { callPupil } from "./combat.ts";
import { perform } from "./effects.ts";
import { happen } from "./reducer.ts";
import { seatsIn } from "./roles.ts";
import type { Play, Scene, State } from "./state.ts";
import { release } from "./stormtrooper.ts";
import { seatsFrom } from "./public-state.ts";

export function upcoming(state: State): Cue {
  return at(state.tape, state.nextCue);
}

function destroyPlanet(play: Play): void {
  const winners = seatsIn(play, "pupil", play.state.holder);
  happen(play, { type: "planet-destroyed" });
  play.state.outcome = { winners, ending: "planet-destroyed" };
}

function signal(play: Play, { kind, symbol, lasts = CLIP_WINDOW }: Cue): void {
  const { state, turn, timed } = play;
  if (kind === "escape") for (const seat of seatsFrom(state, state.holder)) release(play, seat);
  if (kind === "memory") happen(play, { type: "clip-shown", symbol, until: timed ? turn.now + lasts : null });
  if (kind === "alarm") happen(play, { type: "inner-opened" });
  if (kind === "pupil") callPupil(play);
  if (kind === "destruction") destroyPlanet(play);
}

/** Plays the next cue. Its orders fall on the player it names, or else on the die holder. */
export function airCue(play: Play): void {
  const { state } = play;
  const cue = upcoming(state);
  const { kind, text, symbol, who } = cue;
  const subjects = seatsIn(play, who ?? "holder", state.holder);
  const seat = who !== null && subjects.length === 1 ? at(subjects, 0) : null;
  state.nextCue += 1;
  happen(play, { type: play.timed ? "interrupted" : "aired", kind, text, symbol, seat });
  signal(play, cue);
  for (const subject of subjects) perform(startChain(play), subject, cue.effects);
}

export function skipIntro(play: Play): void {
  const { state } = play;
  state.nextCue = state.tape.findIndex(({ kind }) => kind === "start");
  state.zero = play.turn.now;
  airCue(play);
}

/** Without a wall clock, the seats that a Memory Bank clip is waiting for. */
export function undecided(scene: Scene): Seat[] {
  if (scene.timed || scene.state.clips.length === 0) return [];
  return seatsFrom(scene.state, 0).filter((seat) => mayReact(scene, seat));
}

export function endClips(play: Play): void {
  for (const { symbol, until } of play.state.clips) {
    if (until === null || until <= play.turn.now) happen(play, { type: "clip-ended", symbol });
  }
}
