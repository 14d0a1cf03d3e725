import { named, type Pieces } from "../rules/pieces.ts";
import type { PublicState } from "../rules/state.ts";
import type { Cue } from "../tape/cue.ts";

/** Whether this is an escape with nobody detained, or a Memory Bank clip for which nobody holds a card. */
export function touchesNobody(
  { kind, symbol }: Pick<Cue, "kind" | "symbol">,
  state: PublicState,
  { dataCards }: Pieces,
): boolean {
  const playing = state.players.filter(({ left }) => !left);
  if (kind === "escape") return !playing.some(({ detained }) => detained);
  if (kind !== "memory") return false;
  const held = playing.flatMap(({ cards }) => cards.map((name) => named(dataCards, name)));
  return !held.some((card) => card.kind === "memory" && (symbol === null || card.mark === symbol));
}
