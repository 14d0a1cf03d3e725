import { dimensionsOf } from "../physics/dimensions.ts";
import { type Miss, missOf } from "../physics/miss.ts";
import { sideOfSeat } from "../rules/armies.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { EventOf } from "../rules/state.ts";

const MISSES: Record<Miss, string> = {
  short: "Too short",
  left: "Too far left",
  right: "Too far right",
  high: "Too high",
  bounced: "Bounced out",
};

/** A few words on why a shot at the wall ended in no slot. */
export function missInWords(pieces: Pieces, { seat, aim }: EventOf<"wall-shot">): string {
  return MISSES[missOf(dimensionsOf(pieces), sideOfSeat(seat), aim)];
}
