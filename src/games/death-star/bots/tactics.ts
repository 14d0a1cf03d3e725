import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { evaluate, gap, leadingRebel } from "./evaluation.ts";
import { dataCard } from "../rules/cards.ts";
import { applyEvent } from "../rules/reducer.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { missingKeys, nextTarget } from "../rules/mission.ts";
import type { Action, Event, Situation } from "../rules/state.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { copyPublicState, playerAt } from "../rules/public-state.ts";

const FIGHT = 4;

function after(situation: Situation, ...events: Event[]): Situation {
  const state = copyPublicState(situation.state);
  for (const event of events) applyEvent(state, event, situation.station.pieces);
  return { ...situation, state };
}

/** What a landing is likely to bring, beyond the place itself. */
function landingWorth(situation: Situation, seat: Seat): number {
  const { figure } = playerAt(situation, seat);
  const kind = willDraw(situation.state) ? situation.station.place(figure).kind : "blank";
  const met = othersAt(situation, seat, figure);
  if (seat === situation.state.pupil) return met.length > 0 ? FIGHT : Number(kind === "force") * 2;
  const before = evaluate(situation, seat);
  const gains = met.flatMap((from) =>
    playerAt(situation, from).cards.map(
      (card) => evaluate(after(situation, { type: "took", seat, from, card }), seat) - before,
    ),
  );
  const draw =
    kind === "data" && isPlugged(situation, seat) ? 1 + 2 * missingKeys(situation, seat).length : 0;
  return Math.max(0, ...gains) + draw + Number(kind === "force");
}

function moveWorth(
  situation: Situation,
  seat: Seat,
  { piece, to }: Extract<Action, { type: "move" }>,
): number {
  const events: Event[] = [{ type: "moved", seat, piece, path: [to], cause: "roll" }];
  if (piece === "droid") return evaluate(after(situation, ...events), seat);
  const explosive = playerAt(situation, seat).planted.indexOf(false);
  if (to === nextTarget(situation, seat)) events.push({ type: "planted", seat, explosive, place: to });
  if (situation.station.place(to).kind === "repair") events.push({ type: "droid-activated", seat });
  const moved = after(situation, ...events);
  return evaluate(moved, seat) + (willLand(situation.state) ? landingWorth(moved, seat) : 0);
}

/** What an action is likely to leave a seat with, in steps of the board. */
export function worth(situation: Situation, seat: Seat, action: Action): number {
  const { pupil } = situation.state;
  switch (action.type) {
    case "move":
      return moveWorth(situation, seat, action);
    case "take":
      return evaluate(after(situation, { type: "took", seat, from: action.from, card: action.card }), seat);
    case "discard":
      return evaluate(after(situation, { type: "discarded", seat, card: action.card }), seat);
    case "banish": {
      const beaten = pupil ?? seat;
      const sent = after(situation, {
        type: "moved",
        seat: beaten,
        piece: "figure",
        path: [action.to],
        cause: "banished",
      });
      return gap(sent, beaten, seat);
    }
    case "choose": {
      const [choice] = situation.state.choices;
      return Number(choice && "among" in choice && action.seat === leadingRebel(situation, choice.among));
    }
    case "stay":
      return evaluate(situation, seat);
    default:
      return 0;
  }
}

/** A card that would only march a prisoner is kept, and so is one that the players carry out. */
function isWorthPlaying(situation: Situation, seat: Seat, name: string): boolean {
  const { kind, outer } = dataCard(situation, name);
  if (outer.effects[0]?.type === "manual") return false;
  const moves = outer.effects.some(({ type }) => type === "move" || type === "jump");
  return kind === "escape" || !(moves && playerAt(situation, seat).detained);
}

/** What is done at once and without thought, in or out of turn. */
export function urgentAction(situation: Situation, seat: Seat, actions: Action[]): Action | undefined {
  return actions.find(
    (action) =>
      action.type === "stop-tape" ||
      action.type === "answer" ||
      (action.type === "play" && isWorthPlaying(situation, seat, action.card)),
  );
}

/** In a random order. A bot never rolls early, skips the introduction, or plays a card but by reflex. */
export function answers({ state }: Situation, actions: Action[], chance: Chance): Action[] {
  const required = chance.shuffled(actions.filter(({ type }) => type !== "play" && type !== "skip-intro"));
  return state.choices.length > 0 ? required.filter(({ type }) => type !== "roll") : required;
}
