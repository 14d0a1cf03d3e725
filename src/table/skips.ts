import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { botAt } from "./config.ts";
import { requireUnfinished } from "./moves.ts";
import { authorise } from "./permissions.ts";
import type { TableMatch, TableState } from "./table-state.ts";
import * as text from "./text.ts";
import { requireSeat, roleOf } from "./tokens.ts";

function seatsPlayedByPeople({ config, position }: TableMatch): Seat[] {
  const seats = [...config.seats.keys()];
  return seats.filter((seat) => botAt(config, seat) === null && !position.resigned.includes(seat));
}

/** Who has asked the bots not to wait for screens, until it is a person's turn. None of it is stored. */
export class Skips {
  private readonly asked = new Set<Seat>();

  ask(table: TableState, tokenHash: string | null): void {
    const role = roleOf(table.config, tokenHash);
    authorise(table, role, { type: "skip" });
    if (table.match?.referee.isOver(table.match.position)) return;
    if (requireUnfinished(table).referee.rules.clock) throw new Refusal(text.noSkip, "conflict");
    this.asked.add(requireSeat(role));
  }

  /** Nobody is hurried by another player. */
  isAskedByAll(match: TableMatch): boolean {
    return this.asked.size > 0 && seatsPlayedByPeople(match).every((seat) => this.asked.has(seat));
  }

  endAtPersonsTurn(match: TableMatch): void {
    if (this.asked.size === 0) return;
    const awaited = match.referee.waitingOn(match.position);
    if (seatsPlayedByPeople(match).some((seat) => awaited.includes(seat))) this.asked.clear();
  }
}
