import type { Seat } from "../../../engine/game.ts";
import { hasDrawnEnough } from "./chains.ts";
import type { Question, Situation, PublicState, RuleContext } from "./state.ts";
import { ask, playerAt, seatsFrom } from "./public-state.ts";
import type { Effect } from "./vocabulary.ts";

/** The other players whose figures stand on a place. */
export function othersAt(situation: Situation, seat: Seat, place: string): Seat[] {
  return seatsFrom(situation.state, seat).filter(
    (other) => other !== seat && playerAt(situation, other).figure === place,
  );
}

/** The Pupil fights one of those they land on. A Rebel takes a Data Card from one. */
function encounter(situation: Situation, seat: Seat): Question | null {
  const met = othersAt(situation, seat, playerAt(situation, seat).figure);
  if (seat === situation.state.pupil) return met.length > 0 ? { kind: "opponent", among: met } : null;
  const from = met.filter((other) => playerAt(situation, other).cards.length > 0);
  return from.length > 0 ? { kind: "take", from, keysOnly: false } : null;
}

/** What the space under a figure does when it is landed on. */
function spaceEffects(situation: Situation, seat: Seat): Effect[] {
  const { kind } = situation.station.place(playerAt(situation, seat).figure);
  return kind === "data" || kind === "force" ? [{ type: "use-space", deck: kind }] : [];
}

/**
 * Ends a move of so many spaces: first whoever stands there, then the space, `then` the rest of the card.
 * Returns the effects to perform now. If the meeting needs a decision, they wait for it instead.
 */
export function land(context: RuleContext, seat: Seat, then: Effect[]): Effect[] {
  const question = encounter(context, seat);
  const effects = [...spaceEffects(context, seat), ...then];
  if (question === null) return effects;
  ask(context, seat, question, effects);
  return [];
}

/** Whether the move that is being chosen ends in a landing. Any move of so many spaces does; a jump does not. */
export function willLand({ choices: [choice] }: PublicState): boolean {
  return choice === undefined || choice.kind === "move";
}

/** Whether a Data or Force Space would give a card at the end of the move that is being chosen. */
export function willDraw(state: PublicState): boolean {
  const [choice] = state.choices;
  return willLand(state) && !(choice && hasDrawnEnough(state, choice.chain));
}
