import type { Bot, Seat, GameTypes } from "../engine/game.ts";
import { at, range } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";

/** The seats with an action, in the order in which their bots get to it. */
function queue<S extends GameTypes>(match: Match<S>): { seat: Seat; time: number }[] {
  const { rules, players } = match.loaded;
  return range(players)
    .filter((seat) => match.referee.legalActions(match.position, seat).length > 0)
    .map((seat) => ({ seat, time: rules.clock?.botActsAt(match.position.state, seat) ?? 0 }))
    .sort((a, b) => a.time - b.time);
}

/** Plays the next bot action or cue, in play time that passes at once. False if there is neither. */
export function playNextStep<S extends GameTypes>(match: Match<S>, bots: Bot<S>[]): boolean {
  const cue = match.nextCue();
  for (const { seat, time } of queue(match)) {
    if (cue !== null && cue <= time) break;
    const prompt = match.referee.prompt(match.position, seat);
    const action = prompt && at(bots, seat).choose(prompt);
    if (action === null) continue;
    match.advanceTo(Math.max(time, match.now));
    match.act(seat, action);
    return true;
  }
  if (cue !== null) match.advanceTo(Math.max(cue, match.now));
  return cue !== null;
}

/** The bots that the match was set up with, and `medium` in the seats of people. */
export function botsOf<S extends GameTypes>({ bots, loaded }: Match<S>, iterations?: number): Bot<S>[] {
  return bots.map((level) => loaded.game.bot(level ?? "medium", loaded.rules, loaded.options, iterations));
}
