import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { evaluate, gap, leadingRebel } from "./evaluation.ts";
import { dataCard } from "../rules/cards.ts";
import { applyEvent } from "../rules/reducer.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { missingKeys, nextTarget } from "../rules/mission.ts";
import type { Action, Event, Position } from "../rules/state.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { copyPublicState, playerAt } from "../rules/public-state.ts";

const FIGHT = 4;

function after(position: Position, ...events: Event[]): Position {
  const state = copyPublicState(position.state);
  for (const event of events) applyEvent(state, event, position.station.pieces);
  return { ...position, state };
}

/** What a landing is likely to bring, beyond the place itself. */
function landingWorth(position: Position, seat: Seat): number {
  const { figure } = playerAt(position, seat);
  const kind = willDraw(position.state) ? position.station.place(figure).kind : "blank";
  const met = othersAt(position, seat, figure);
  if (seat === position.state.pupil) return met.length > 0 ? FIGHT : Number(kind === "force") * 2;
  const before = evaluate(position, seat);
  const gains = met.flatMap((from) =>
    playerAt(position, from).cards.map(
      (card) => evaluate(after(position, { type: "took", seat, from, card }), seat) - before,
    ),
  );
  const draw = kind === "data" && isPlugged(position, seat) ? 1 + 2 * missingKeys(position, seat).length : 0;
  return Math.max(0, ...gains) + draw + Number(kind === "force");
}

function moveWorth(position: Position, seat: Seat, { piece, to }: Extract<Action, { type: "move" }>): number {
  const events: Event[] = [{ type: "moved", seat, piece, path: [to], cause: "roll" }];
  if (piece === "droid") return evaluate(after(position, ...events), seat);
  const explosive = playerAt(position, seat).planted.indexOf(false);
  if (to === nextTarget(position, seat)) events.push({ type: "planted", seat, explosive, place: to });
  if (position.station.place(to).kind === "repair") events.push({ type: "droid-activated", seat });
  const moved = after(position, ...events);
  return evaluate(moved, seat) + (willLand(position.state) ? landingWorth(moved, seat) : 0);
}

/** What an action is likely to leave a seat with, in steps of the board. */
export function worth(position: Position, seat: Seat, action: Action): number {
  const { pupil } = position.state;
  switch (action.type) {
    case "move":
      return moveWorth(position, seat, action);
    case "take":
      return evaluate(after(position, { type: "took", seat, from: action.from, card: action.card }), seat);
    case "discard":
      return evaluate(after(position, { type: "discarded", seat, card: action.card }), seat);
    case "banish": {
      const beaten = pupil ?? seat;
      const sent = after(position, {
        type: "moved",
        seat: beaten,
        piece: "figure",
        path: [action.to],
        cause: "banished",
      });
      return gap(sent, beaten, seat);
    }
    case "choose": {
      const [choice] = position.state.choices;
      return Number(choice && "among" in choice && action.seat === leadingRebel(position, choice.among));
    }
    case "stay":
      return evaluate(position, seat);
    default:
      return 0;
  }
}

/** A card that would only march a prisoner is kept. */
function isWorthPlaying(position: Position, seat: Seat, name: string): boolean {
  const { kind, outer } = dataCard(position, name);
  const moves = outer.effects.some(({ type }) => type === "move" || type === "jump");
  return kind === "escape" || !(moves && playerAt(position, seat).detained);
}

/** What is done at once and without thought, in or out of turn. */
export function urgentAction(position: Position, seat: Seat, actions: Action[]): Action | undefined {
  return actions.find(
    (action) =>
      action.type === "stop-tape" ||
      action.type === "answer" ||
      (action.type === "play" && isWorthPlaying(position, seat, action.card)),
  );
}

/** In a random order. A bot never rolls early, skips the introduction, or plays a card but by reflex. */
export function answers({ state }: Position, actions: Action[], chance: Chance): Action[] {
  const required = chance.shuffled(actions.filter(({ type }) => type !== "play" && type !== "skip-intro"));
  return state.choices.length > 0 ? required.filter(({ type }) => type !== "roll") : required;
}
