import type { Seat } from "../../../../engine/game.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { requiredActions, waitingOn } from "../../rules/legal.ts";
import { nextTarget } from "../../rules/mission.ts";
import { routes } from "../../rules/movement.ts";
import type { Action, DeathStar, Piece, Situation } from "../../rules/state.ts";
import type { Place } from "../../rules/station.ts";
import type { GlyphName } from "../glyphs.tsx";

export interface Destination {
  action: Action;
  seat: Seat;
  piece: Piece;
  place: Place;
  path: Place[];
  glyph: GlyphName;
}

/** Where the awaited player can go. It is all public, so a TV and a phone number them alike. */
export function destinations(situation: Situation, mover?: OwnSeat<DeathStar>): Destination[] {
  const { station, state } = situation;
  const seat = mover?.seat ?? waitingOn(situation)[0];
  if (seat === undefined) return [];
  const [choice] = state.choices;
  const steps = choice ? (choice.kind === "move" ? choice.steps : 0) : state.turn.roll;
  const actions = mover?.moves.map(({ action }) => action) ?? requiredActions(situation);
  const ways: Partial<Record<Piece, Map<string, Place[]>>> = {};
  return actions.flatMap((action): Destination[] => {
    if (action.type !== "move" && action.type !== "banish") return [];
    const place = station.place(action.to);
    if (action.type === "banish") return [{ action, seat, piece: "figure", place, path: [], glyph: "pupil" }];
    const { piece } = action;
    const glyph = piece === "figure" && action.to === nextTarget(situation, seat) ? "explosive" : piece;
    ways[piece] ??= routes(situation, seat, piece, steps);
    return [{ action, seat, piece, place, path: ways[piece].get(action.to) ?? [], glyph }];
  });
}
