import type { Seat } from "../../../engine/game.ts";
import { hasDrawnEnough } from "./chains.ts";
import type { Question, Scene, Table } from "./state.ts";
import { playerAt, seatsFrom } from "./public-state.ts";
import type { Effect } from "./vocabulary.ts";

/** The other players whose figures stand on a place. */
export function othersAt(scene: Scene, seat: Seat, place: string): Seat[] {
  return seatsFrom(scene.state, seat).filter(
    (other) => other !== seat && playerAt(scene, other).figure === place,
  );
}

/** The Pupil fights one of those they land on. A Rebel takes a Data Card from one. */
export function encounter(scene: Scene, seat: Seat): Question | null {
  const met = othersAt(scene, seat, playerAt(scene, seat).figure);
  if (seat === scene.state.pupil) return met.length > 0 ? { kind: "opponent", among: met } : null;
  const from = met.filter((other) => playerAt(scene, other).cards.length > 0);
  return from.length > 0 ? { kind: "take", from, keysOnly: false } : null;
}

/** What the space under a figure does when it is landed on. */
export function spaceEffects(scene: Scene, seat: Seat): Effect[] {
  const { kind } = scene.station.place(playerAt(scene, seat).figure);
  return kind === "data" || kind === "force" ? [{ type: "use-space", deck: kind }] : [];
}

/** Whether the move that is being chosen ends in a landing. Any move of so many spaces does; a jump does not. */
export function willLand({ choices: [choice] }: Table): boolean {
  return choice === undefined || choice.kind === "move";
}

/** Whether a Data or Force Space would give a card at the end of the move that is being chosen. */
export function willDraw(table: Table): boolean {
  const [choice] = table.choices;
  return willLand(table) && !(choice && hasDrawnEnough(table, choice.chain));
}
