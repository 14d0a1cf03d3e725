import { builtInEdition } from "./editions/folder.ts";
import { type GameInfo, infoOf } from "./engine/catalogue.ts";
import type { Outcome, Seat, Tagged, Viewer } from "./engine/game.ts";
import { loadGame } from "./engine/load.ts";
import { Match } from "./engine/match.ts";
import type { GameRecord } from "./engine/record.ts";
import type { Move } from "./engine/referee.ts";
import { findGame, GAMES } from "./games/index.ts";

export const games: readonly GameInfo[] = GAMES.map(infoOf);

export interface MatchOptions {
  /** The game's suggested count if left out. */
  players?: number;
  /** The same seed and actions give the same game. Without one, chance comes from a secure source. */
  seed?: string | number;
  options?: Record<string, unknown>;
}

/** One game, in memory. A refused input throws an error that says why, and changes nothing. */
export interface HeadlessMatch {
  /** The seats without whose action play cannot go on. */
  waitingOn(): Seat[];
  /** A seat's legal actions, each with a label. */
  moves(seat: Seat): Move<Tagged>[];
  act(seat: Seat, action: Tagged): void;
  /** What a seat, or with `null` a spectator, may see. Its inside is internal, and may change. */
  view(viewer: Viewer): object;
  /** All that the viewer has been told so far. */
  events(viewer: Viewer): Tagged[];
  /** When the clock must next act, in milliseconds of play time; `null` if no wall clock runs. */
  nextCue(): number | null;
  /** Moves play time on, applying each cue on the way. */
  advanceTo(time: number): void;
  /** `null` until the end. */
  outcome(): Outcome | null;
  /** The game so far, in the form that `gamenight replay` reads as JSON. */
  record(): GameRecord;
}

export async function startMatch(
  id: string,
  { players, seed, options }: MatchOptions = {},
): Promise<HeadlessMatch> {
  const game = findGame(id);
  const loaded = await loadGame(game, builtInEdition(id), players ?? game.suggestedPlayers, options);
  const match = new Match(loaded, { seed });
  return {
    waitingOn: () => [...match.waitingOn()],
    moves: (seat) => match.moves(seat),
    act: (seat, action) => match.act(seat, action),
    view: (viewer) => structuredClone(match.view(viewer)),
    events: (viewer) => structuredClone(match.events(viewer)),
    nextCue: () => match.nextCue(),
    advanceTo: (time) => match.advanceTo(time),
    outcome: () => structuredClone(match.outcome()),
    record: () => structuredClone(match.record()),
  };
}
