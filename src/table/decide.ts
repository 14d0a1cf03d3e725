import type { Seat, Tagged } from "../engine/game.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Act } from "../protocol/requests.ts";
import { decideCommand, type StepCommand } from "./commands.ts";
import type { Change } from "./log.ts";
import { decideBotMove, decideMove, decideTimeout } from "./moves.ts";
import type { TableState } from "./table-state.ts";

/** Everything that can change a table. */
export type TableRequest =
  | { kind: "move"; tokenHash: string | null; move: Act; refused: ReadonlyMap<string, Refusal> }
  | { kind: "command"; tokenHash: string | null; command: StepCommand; newTokenHash: string }
  | { kind: "bot-move"; seat: Seat; seen: number; action: Tagged }
  | { kind: "timeout"; seat: Seat }
  | { kind: "cues" }
  | { kind: "next-table"; id: string };

/** The step that a request leads to, or `null` if there is nothing to do. It may throw a `Refusal`. */
export function decide(table: TableState, request: TableRequest): Change | null {
  switch (request.kind) {
    case "move":
      return decideMove(table, request.tokenHash, request.move, request.refused);
    case "command":
      return decideCommand(table, request.tokenHash, request.command, request.newTokenHash);
    case "bot-move":
      return decideBotMove(table, request.seat, request.seen, request.action);
    case "timeout":
      return decideTimeout(table, request.seat);
    case "cues":
      // A table applies its due cues before any request, so nothing is left to do.
      return null;
    case "next-table":
      return table.config.next === request.id ? null : { config: { ...table.config, next: request.id } };
  }
}
