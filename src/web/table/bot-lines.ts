import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import type { SeatInfo } from "../../protocol/messages.ts";
import { BOT_LINES } from "../text/bot-lines.ts";
import type { Displayed } from "./playback.ts";

/** A bot speaks at about one of this many turns. */
const TURNS_A_LINE = 12;

type Moment = Pick<Displayed, "seq" | "waitingOn" | "outcome">;

/** Scatters steps' numbers, so that lines do not come in a rhythm. */
function scatter(seq: number): number {
  return Math.imul(seq + 1, 0x9e3779b1) >>> 16;
}

/** What a bot says as the game goes from one moment to the next. It follows from the step, so every screen agrees. */
export function botLine(seats: SeatInfo[], before: Moment, now: Moment): { seat: Seat; line: string } | null {
  const chance = scatter(now.seq);
  const isStarting = (seat: Seat): boolean =>
    now.waitingOn.includes(seat) && !before.waitingOn.includes(seat);
  const hasEnded = now.outcome !== null && before.outcome === null;
  const speakers = [...seats.keys()].filter((seat) => at(seats, seat).bot && (hasEnded || isStarting(seat)));
  if (speakers.length === 0 || (!hasEnded && chance % TURNS_A_LINE !== 0)) return null;
  const seat = at(speakers, chance % speakers.length);
  const lines = BOT_LINES[at(seats, seat).portrait ?? ""];
  if (!lines) return null;
  if (hasEnded) return { seat, line: now.outcome?.winners.includes(seat) ? lines.won : lines.lost };
  return { seat, line: at(lines.turn, Math.floor(chance / TURNS_A_LINE) % lines.turn.length) };
}
