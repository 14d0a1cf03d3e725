import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { evaluate, gap, leadingRebel } from "./evaluation.ts";
import { dataCard } from "../rules/cards.ts";
import { record } from "../rules/reducer.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { missingKeys, nextTarget } from "../rules/mission.ts";
import type { Action, Event, Scene } from "../rules/state.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { copyTable, playerAt } from "../rules/public-state.ts";

const FIGHT = 4;

function after(scene: Scene, ...events: Event[]): Scene {
  const state = copyTable(scene.state);
  for (const event of events) record(state, event);
  return { ...scene, state };
}

/** What a landing is likely to bring, beyond the place itself. */
function landingWorth(scene: Scene, seat: Seat): number {
  const { figure } = playerAt(scene, seat);
  const kind = willDraw(scene.state) ? scene.station.place(figure).kind : "blank";
  const met = othersAt(scene, seat, figure);
  if (seat === scene.state.pupil) return met.length > 0 ? FIGHT : Number(kind === "force") * 2;
  const before = evaluate(scene, seat);
  const gains = met.flatMap((from) =>
    playerAt(scene, from).cards.map(
      (card) => evaluate(after(scene, { type: "took", seat, from, card }), seat) - before,
    ),
  );
  const draw = kind === "data" && isPlugged(scene, seat) ? 1 + 2 * missingKeys(scene, seat).length : 0;
  return Math.max(0, ...gains) + draw + Number(kind === "force");
}

function moveWorth(scene: Scene, seat: Seat, { piece, to }: Extract<Action, { type: "move" }>): number {
  const events: Event[] = [{ type: "moved", seat, piece, path: [to], cause: "roll" }];
  if (piece === "droid") return evaluate(after(scene, ...events), seat);
  const explosive = playerAt(scene, seat).planted.indexOf(false);
  if (to === nextTarget(scene, seat)) events.push({ type: "planted", seat, explosive, place: to });
  if (scene.station.place(to).kind === "repair") events.push({ type: "droid-activated", seat });
  const moved = after(scene, ...events);
  return evaluate(moved, seat) + (willLand(scene.state) ? landingWorth(moved, seat) : 0);
}

/** What an action is likely to leave a seat with, in steps of the board. */
export function worth(scene: Scene, seat: Seat, action: Action): number {
  const { pupil } = scene.state;
  switch (action.type) {
    case "move":
      return moveWorth(scene, seat, action);
    case "take":
      return evaluate(after(scene, { type: "took", seat, from: action.from, card: action.card }), seat);
    case "discard":
      return evaluate(after(scene, { type: "discarded", seat, card: action.card }), seat);
    case "banish": {
      const beaten = pupil ?? seat;
      const sent = after(scene, {
        type: "moved",
        seat: beaten,
        piece: "figure",
        path: [action.to],
        cause: "banished",
      });
      return gap(sent, beaten, seat);
    }
    case "choose": {
      const [choice] = scene.state.choices;
      return Number(choice && "among" in choice && action.seat === leadingRebel(scene, choice.among));
    }
    case "stay":
      return evaluate(scene, seat);
    default:
      return 0;
  }
}

/** A card that would only march a prisoner is kept. */
function isWorthPlaying(scene: Scene, seat: Seat, name: string): boolean {
  const { kind, outer } = dataCard(scene, name);
  const moves = outer.effects.some(({ type }) => type === "move" || type === "jump");
  return kind === "escape" || !(moves && playerAt(scene, seat).detained);
}

/** What is done at once and without thought, in or out of turn. */
export function reflex(scene: Scene, seat: Seat, actions: Action[]): Action | undefined {
  return actions.find(
    (action) =>
      action.type === "stop-tape" ||
      action.type === "answer" ||
      (action.type === "play" && isWorthPlaying(scene, seat, action.card)),
  );
}

/** In a random order. A bot never rolls early, skips the introduction, or plays a card but by reflex. */
export function answers({ state }: Scene, actions: Action[], chance: Chance): Action[] {
  const required = chance.shuffled(actions.filter(({ type }) => type !== "play" && type !== "skip-intro"));
  return state.choices.length > 0 ? required.filter(({ type }) => type !== "roll") : required;
}
