import { allOf } from "../../engine/words.ts";
import type { YourGame } from "./use-your-games.ts";

export function isYourTurn({ summary, seats, lookupError }: YourGame): boolean {
  return !lookupError && summary?.halt === null && summary.waitingOn.some((seat) => seats.includes(seat));
}

/** The status of a remembered table, in a few words. */
export function tableStatus(table: YourGame): string {
  const { summary, lookupError } = table;
  if (lookupError === "missing") return "No longer on the server";
  if (lookupError === "unreachable") return "The server cannot be reached";
  if (!summary) return "Looking…";
  const { status, outcome, halt, waitingOn, seats } = summary;
  const names = (of: number[]): string => allOf(of.map((seat) => seats[seat]?.name ?? ""));
  if (status === "waiting") return "In the lobby";
  if (outcome) return outcome.winners.length > 0 ? `Won by ${names(outcome.winners)}` : "Nobody won";
  if (halt) return halt === "paused" ? "Paused" : "Stopped for the night";
  if (isYourTurn(table)) return "Your turn";
  return waitingOn.length > 0 ? `Waiting for ${names(waitingOn)}` : "Under way";
}
