import type { Seat } from "../engine/game.ts";
import type { Step } from "../engine/step.ts";
import { botAt, isDeserted, type TableConfig } from "./config.ts";

/** Steps and events together. A whole game of Avatar for four takes about 500. */
const MOST_WHILE_PEOPLE_WAIT = 20_000;
/** Left to themselves, `random` bots take thousands of turns over a game of Naboo. */
const MOST_AMONG_BOTS = 200_000;

/** Counts the steps and events since a person last moved, or the tape of a game with people in it moved on. */
export class UnattendedWork {
  private work = 0;
  private lastCueAt = -1;

  isOverLimit(config: TableConfig, resigned: Seat[]): boolean {
    if (this.work <= MOST_WHILE_PEOPLE_WAIT) return false;
    const isPersonWaiting = config.seats.some(
      (_, seat) => botAt(config, seat) === null && !resigned.includes(seat),
    );
    return isPersonWaiting || this.work > MOST_AMONG_BOTS;
  }

  add({ input, at, events }: Step, config: TableConfig, resigned: Seat[]): void {
    const isPersonsMove = "seat" in input && botAt(config, input.seat) === null;
    const isLaterCue = input.kind === "cue" && at > this.lastCueAt && !isDeserted(config, resigned);
    if (input.kind === "cue") this.lastCueAt = at;
    this.work = isPersonsMove || isLaterCue ? 0 : this.work + 1 + events.length;
  }

  startOver(): void {
    this.work = 0;
  }
}
