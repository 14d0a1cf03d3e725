import type { Seat } from "../../../engine/game.ts";
import { dataCard, discard } from "./cards.ts";
import { beginDuel, pickMove, unoccupied, yetToPick } from "./combat.ts";
import { land, perform } from "./effects.ts";
import { happen } from "./reducer.ts";
import { arrive } from "./mission.ts";
import { routes } from "./movement.ts";
import { type Action, type Choice, COMBAT_MOVES, type Piece, type Play, type Scene } from "./state.ts";
import type { Place } from "./station.ts";
import { carry } from "./stormtrooper.ts";
import { playerAt } from "./public-state.ts";

export function movesTo(piece: Piece, places: Iterable<string>): Action[] {
  return [...places].map((to) => ({ type: "move", piece, to }));
}

function jumps(scene: Scene, seat: Seat, to: "conduit" | "tower"): Place[] {
  const { station } = scene;
  const { detained, figure } = playerAt(scene, seat);
  const places = to === "conduit" ? station.conduits : station.towers.map((tower) => station.door(tower));
  return detained ? [] : places.filter(({ id }) => id !== figure);
}

export function askedSeats(choice: Choice): Seat[] {
  return choice.kind === "duel" ? yetToPick(choice) : [choice.seat];
}

/** Worked out afresh each time, as a cue may have changed the table since the choice was put. */
export function answersTo(scene: Scene, choice: Choice): Action[] {
  const { seat } = choice;
  switch (choice.kind) {
    case "move": {
      const moves = movesTo("figure", routes(scene, seat, "figure", choice.steps).keys());
      return choice.optional && moves.length > 0 ? [...moves, { type: "stay" }] : moves;
    }
    case "jump": {
      const places = jumps(scene, seat, choice.to).map(({ id }) => id);
      return places.length > 0 ? [...movesTo("figure", places), { type: "stay" }] : [];
    }
    case "take":
      return choice.from.flatMap((from) =>
        [...new Set(playerAt(scene, from).cards)]
          .filter((card) => !choice.keysOnly || dataCard(scene, card).kind === "key")
          .map((card): Action => ({ type: "take", from, card })),
      );
    case "discard":
      return [...new Set(playerAt(scene, seat).cards)].map((card) => ({ type: "discard", card }));
    case "rival":
    case "opponent":
      return choice.among
        .filter((other) => other !== scene.state.pupil && !playerAt(scene, other).left)
        .map((other) => ({ type: "choose", seat: other }));
    case "duel":
      return COMBAT_MOVES.map((move) => ({ type: "pick", move }));
    case "banish":
      return unoccupied(scene).map(({ id }) => ({ type: "banish", to: id }));
  }
}

/** Takes the first choice away. Whatever `resolve` asks next goes ahead of the choices that were waiting. */
function close(play: Play, { chain }: Choice, resolve: (play: Play) => void): void {
  const { state, turn } = play;
  const waiting = state.choices.slice(1);
  state.choices = [];
  state.asked = turn.now;
  resolve({ ...play, chain });
  state.choices = [...state.choices, ...waiting];
}

function skip(play: Play, { kind, seat, then }: Choice): void {
  const stuck = playerAt(play, seat).detained ? "detained" : "no-way";
  const lacking = kind === "take" || kind === "discard" ? "no-cards" : "no-one";
  happen(play, { type: "thwarted", seat, obstacle: kind === "move" || kind === "jump" ? stuck : lacking });
  if (kind !== "rival" && kind !== "banish") perform(play, seat, then);
}

/** A choice with no answer is passed over, and the table is told why. */
export function passOver(play: Play, choice: Choice): void {
  close(play, choice, (chained) => skip(chained, choice));
}

function moveByOrder(play: Play, choice: Choice, to: string): void {
  const { seat, then } = choice;
  const walk = choice.kind === "move" ? routes(play, seat, "figure", choice.steps).get(to) : undefined;
  const path = walk?.map(({ id }) => id) ?? [playerAt(play, seat).figure, to];
  happen(play, { type: "moved", seat, piece: "figure", path, cause: "order" });
  arrive(play, seat);
  if (walk) land(play, seat, then);
  else perform(play, seat, then);
}

function obey(play: Play, choice: Choice, action: Action): void {
  const { seat, then } = choice;
  switch (action.type) {
    case "choose":
      if (choice.kind === "opponent") return beginDuel(play, seat, action.seat, then);
      return perform(play, action.seat, then);
    case "move":
      return moveByOrder(play, choice, action.to);
    case "banish": {
      const pupil = play.state.pupil ?? seat;
      carry(play, pupil, "figure", play.station.place(action.to), "banished");
      return perform(play, pupil, then);
    }
    case "take":
      happen(play, { type: "took", seat, from: action.from, card: action.card });
      break;
    case "discard":
      discard(play, seat, action.card);
      break;
    default:
      happen(play, { type: "stayed", seat });
  }
  perform(play, seat, then);
}

export function answer(play: Play, choice: Choice, seat: Seat, action: Action): void {
  if (choice.kind === "duel" && action.type === "pick") pickMove(play, choice, seat, action.move);
  else close(play, choice, (chained) => obey(chained, choice, action));
}
