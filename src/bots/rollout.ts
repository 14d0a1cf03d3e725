import type { Rules, Seat, GameTypes, StepContext } from "../engine/game.ts";
import { silentStep } from "../engine/silent-step.ts";
import type { SharedRandomness } from "./shared-randomness.ts";

/** A continuation of the game, played in place on a sampled state. */
export class Rollout<S extends GameTypes> {
  turns = 0;
  steps = 0;
  private readonly firstTurn: number;
  private readonly step: StepContext<S["event"]>;

  constructor(
    private readonly rules: Rules<S>,
    readonly state: S["state"],
    private readonly randomness: SharedRandomness,
  ) {
    this.firstTurn = rules.turnCounter(state);
    this.step = silentStep(randomness);
    randomness.beginTurn(0);
  }

  act(seat: Seat, action: S["action"]): void {
    this.waitUntil(this.rules.clock?.botActsAt(this.state, seat) ?? 0);
    this.rules.apply(this.state, seat, action, this.step);
    this.count();
  }

  /** Applies the next cue, unless the seat that is awaited gets to act first. */
  cueBefore(seat: Seat | undefined): boolean {
    const { clock } = this.rules;
    const due = clock?.nextCue(this.state) ?? null;
    if (!clock || due === null) return false;
    if (seat !== undefined && clock.botActsAt(this.state, seat) < due) return false;
    this.waitUntil(due);
    clock.applyCue(this.state, this.step);
    this.count();
    return true;
  }

  private waitUntil(time: number): void {
    this.step.now = Math.max(this.step.now, time);
  }

  private count(): void {
    this.steps += 1;
    const turns = this.rules.turnCounter(this.state) - this.firstTurn;
    if (turns !== this.turns) this.randomness.beginTurn(turns);
    this.turns = turns;
  }
}
