import type { Rules, Seat, GameTypes, StepContext } from "../engine/game.ts";
import { silentStep } from "../engine/silent-step.ts";
import type { SharedRandomness } from "./shared-randomness.ts";

/** A continuation of the game, played in place on a sampled state. */
export class Rollout<S extends GameTypes> {
  turns = 0;
  steps = 0;
  private readonly firstTurn: number;
  private now = 0;

  constructor(
    private readonly rules: Rules<S>,
    readonly state: S["state"],
    private readonly randomness: SharedRandomness,
  ) {
    this.firstTurn = rules.turnCounter(state);
    randomness.beginTurn(0);
  }

  act(seat: Seat, action: S["action"]): void {
    const step = this.stepAt(this.rules.clock?.botActsAt(this.state, seat) ?? 0);
    this.rules.apply(this.state, seat, action, step);
    this.count();
  }

  /** Applies the next cue, unless the seat that is awaited gets to act first. */
  cueBefore(seat: Seat | undefined): boolean {
    const { clock } = this.rules;
    const due = clock?.nextCue(this.state) ?? null;
    if (!clock || due === null) return false;
    if (seat !== undefined && clock.botActsAt(this.state, seat) < due) return false;
    clock.applyCue(this.state, this.stepAt(due));
    this.count();
    return true;
  }

  private stepAt(time: number): StepContext<S["event"]> {
    this.now = Math.max(this.now, time);
    return silentStep(this.randomness, this.now);
  }

  private count(): void {
    this.steps += 1;
    const turns = this.rules.turnCounter(this.state) - this.firstTurn;
    if (turns !== this.turns) this.randomness.beginTurn(turns);
    this.turns = turns;
  }
}
