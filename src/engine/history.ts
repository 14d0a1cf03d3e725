import type { Game } from "./game.ts";
import { migrateEvents, migrateState } from "./migration.ts";
import { patched } from "./patch.ts";
import type { RecordedStep } from "./record.ts";
import { MOST_UNDOS, type Step } from "./step.ts";

/** A stored step that says what shape it is in. A snapshot's patch builds the state from nothing. */
export type VersionedStep = RecordedStep & { stateVersion: number; snapshot?: boolean };

export interface StepWithStates {
  step: Step;
  /** `null` at the set-up. */
  before: object | null;
  state: object;
}

/** Each step with the states around it, in the game's present shapes. It runs no rules. */
export function* stepsWithStates(game: Game, steps: Iterable<VersionedStep>): Generator<StepWithStates> {
  let stored: object | null = null;
  let before: object | null = null;
  for (const { input, at, draws, events, undoable, patch, stateVersion, snapshot } of steps) {
    stored = patched(snapshot ? null : stored, patch);
    const state = migrateState(game, stored, stateVersion);
    yield {
      step: { input, at, draws, events: migrateEvents(game, events, stateVersion), undoable },
      before,
      state,
    };
    before = state;
  }
}

/** Leaves out each move that was taken back, and the undo that took it back. It holds back only what undo can reach. */
export function* withoutUndone<Item extends { step: Pick<Step, "input" | "undoable"> }>(
  items: Iterable<Item>,
): Generator<Item> {
  const undoable: Item[] = [];
  for (const item of items) {
    if (item.step.input.kind === "undo") {
      undoable.pop();
      continue;
    }
    undoable.push(item);
    const withinReach = item.step.undoable ? MOST_UNDOS : 0;
    yield* undoable.splice(0, undoable.length - withinReach);
  }
  yield* undoable;
}
