import * as common from "../text/common.ts";
import * as text from "../text/home.ts";
import type { YourGame } from "./use-your-games.ts";

export function isYourTurn({ summary, seats, lookupError }: YourGame): boolean {
  return !lookupError && summary?.halt === null && summary.waitingOn.some((seat) => seats.includes(seat));
}

/** The status of a remembered table, in a few words. */
export function tableStatus(table: YourGame, hasServer = true): string {
  const { summary, lookupError } = table;
  if (lookupError === "missing") return hasServer ? text.missing : text.missingHere;
  if (lookupError === "unreachable") return hasServer ? text.unreachable : text.unreadable;
  if (!summary) return text.looking;
  const { status, outcome, halt, waitingOn, seats } = summary;
  const names = (of: number[]): string[] => of.map((seat) => seats[seat]?.name ?? "");
  if (status === "waiting") return text.inLobby;
  if (outcome) return outcome.winners.length > 0 ? text.wonBy(names(outcome.winners)) : text.nobodyWon;
  if (halt) return halt === "paused" ? common.paused : text.stopped;
  if (isYourTurn(table)) return common.yourTurn;
  return waitingOn.length > 0 ? text.waitingFor(names(waitingOn)) : text.underWay;
}
