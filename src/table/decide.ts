import type { Seat, Tagged } from "../engine/game.ts";
import { RunawayStepError } from "../engine/referee.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Act } from "../protocol/requests.ts";
import { type ClubLink, linkToClub, type MemberArrival, takePlace } from "./club-seats.ts";
import { type CommandRequest, decideCommand } from "./commands.ts";
import type { Change } from "./log.ts";
import { decideBotMove, decideCue, decideMove, decideTimeout } from "./moves.ts";
import { isRunning, type TableState } from "./table-state.ts";
import * as text from "./text.ts";

/** Everything that can change a table. */
export type TableRequest =
  | { kind: "move"; tokenHash: string | null; move: Act; refused: ReadonlyMap<string, Refusal> }
  | ({ kind: "command" } & CommandRequest)
  | { kind: "bot-move"; seat: Seat; seen: number; action: Tagged }
  | { kind: "timeout"; seat: Seat }
  | { kind: "cues" }
  | { kind: "club"; link: ClubLink }
  | { kind: "member-arrives"; arrival: MemberArrival }
  | { kind: "next-table"; id: string; actionId: string | undefined };

/** A table's next step. */
export interface Decision {
  change: Change | null;
  /** Whether this step comes before the request, which is then decided again. */
  comesFirst: boolean;
}

function decideRequest(table: TableState, request: TableRequest): Change | null {
  switch (request.kind) {
    case "move":
      return decideMove(table, request.tokenHash, request.move, request.refused);
    case "command":
      return decideCommand(table, request);
    case "bot-move":
      return decideBotMove(table, request.seat, request.seen, request.action);
    case "timeout":
      return decideTimeout(table, request.seat);
    case "cues":
      // A table applies its due cues before any request, so nothing is left to do.
      return null;
    case "club":
      return linkToClub(table, request.link);
    case "member-arrives":
      return takePlace(table, request.arrival);
    case "next-table":
      if (table.config.next === request.id) return null;
      return { config: { ...table.config, next: request.id }, actionId: request.actionId };
  }
}

function pauseBecause({ config }: TableState, reason: string): Decision {
  const halt = { kind: "paused" as const, ready: [], reason };
  return { change: { config: { ...config, halt }, notice: reason }, comesFirst: true };
}

/**
 * A cue that is due comes first, and so does the pause of a game that has run away. Otherwise the answer is the step
 * that the request leads to, if any. It may throw a `Refusal`.
 */
export function decide(table: TableState, request: TableRequest): Decision {
  const isInPlay = table.match !== null && isRunning(table.match);
  if (isInPlay && table.log.hasRunAway) return pauseBecause(table, text.runawayPlay);
  try {
    const cue = decideCue(table);
    return { change: cue ?? decideRequest(table, request), comesFirst: cue !== null };
  } catch (fault) {
    if (isInPlay && fault instanceof RunawayStepError) return pauseBecause(table, text.runawayStep);
    throw fault;
  }
}
