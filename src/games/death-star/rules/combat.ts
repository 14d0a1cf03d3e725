import type { Seat } from "../../../engine/game.ts";
import { emit } from "./reducer.ts";
import type { Choice, CombatMove, RuleContext, Situation } from "./state.ts";
import type { Place } from "./station.ts";
import { release } from "./stormtrooper.ts";
import { ask, playerAt, rebels } from "./public-state.ts";
import type { Effect } from "./vocabulary.ts";

export type Combat = Extract<Choice, { kind: "duel" }>;

export const BEATS: Record<CombatMove, CombatMove> = { force: "dodge", dodge: "blaster", blaster: "force" };

/** The Rebel with the most dark side points turns, once and for good. Chance settles a tie. */
export function callPupil(context: RuleContext): void {
  const seats = rebels(context.state).filter((seat) => playerAt(context, seat).mayTurn);
  if (context.state.pupil !== null || seats.length === 0) return;
  const most = Math.max(...seats.map((seat) => playerAt(context, seat).dark));
  const tied = seats.filter((seat) => playerAt(context, seat).dark === most);
  const seat = context.step.chance.pick(tied);
  emit(context, { type: "turned", seat, tied });
  release(context, seat);
}

export function beginCombat(context: RuleContext, pupil: Seat, rebel: Seat, then: Effect[]): void {
  emit(context, { type: "duel-began", pupil, rebel });
  ask(context, pupil, { kind: "duel", rebel, picked: null }, then);
}

export function yetToPick({ seat, rebel, picked }: Combat): Seat[] {
  return [seat, rebel].filter((each) => each !== picked);
}

export function pickMove(context: RuleContext, combat: Combat, seat: Seat, move: CombatMove): void {
  const { state } = context;
  const { seat: pupil, rebel, then, chain } = combat;
  const first = state.firstPick;
  if (first === null) {
    state.firstPick = move;
    state.choices = state.choices.with(0, { ...combat, picked: seat });
    return emit(context, { type: "picked", seat });
  }
  const [attack, defence] = seat === pupil ? [move, first] : [first, move];
  const winner = attack === defence ? null : BEATS[attack] === defence ? pupil : rebel;
  state.firstPick = null;
  state.asked = context.step.now;
  emit(context, { type: "duel-fought", pupil, rebel, moves: [attack, defence], winner });

  let next: Choice = { ...combat, picked: null };
  if (winner === rebel) {
    // The Pupil loses the space's card, but not the rest of the card that moved them there.
    next = { kind: "banish", seat: rebel, then: then.filter(({ type }) => type !== "use-space"), chain };
  }
  if (winner === pupil) {
    emit(context, { type: "turns-lost", seat: rebel, amount: 1 });
    next = { kind: "take", seat: pupil, from: [rebel], keysOnly: false, then, chain };
  }
  state.choices = [next, ...state.choices];
}

/** Where a beaten Pupil can be sent: anywhere that a figure can stand, with no piece on it. */
export function unoccupied({ state, station }: Situation): Place[] {
  const pieces = state.players.flatMap(({ figure, droid, left }) => (left ? [] : [figure, droid]));
  const taken = new Set([state.trooper, ...pieces]);
  return station.places.filter(({ id, kind }) => kind !== "terminal" && !taken.has(id));
}
