import { MOST_UNDOS, type Step } from "../engine/step.ts";

/** A step of the game that has not been taken back. */
export interface StandingStep {
  seq: number;
  /** Its play time. */
  at: number;
  /** The milliseconds that screens take to show it, at the `brisk` tempo. */
  showFor: number;
}

/** The game's latest steps that still stand, as far back as undo can reach. */
export class StandingSteps {
  private steps: StandingStep[] = [];

  /** The step that led to the present position. After an undo, that is the one before the move that was undone. */
  get latest(): StandingStep | undefined {
    return this.steps.at(-1);
  }

  /** The step that would be the latest after an undo. */
  get previous(): StandingStep | undefined {
    return this.steps.at(-2);
  }

  /** Answers the number of the step that this one takes back, if it does. */
  add({ input, undoable }: Step, step: StandingStep): number | undefined {
    if (input.kind !== "undo") {
      this.steps = undoable ? [...this.steps.slice(-MOST_UNDOS), step] : [step];
      return undefined;
    }
    const undone = this.steps.pop();
    // A log is read only from near its end, so the step before may be unknown.
    if (this.steps.length === 0) this.steps = [step];
    return undone?.seq;
  }
}
