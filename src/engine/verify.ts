import jsonPatch from "fast-json-patch";
import type { LoadedGame } from "./load.ts";
import type { ReadRecord } from "./record.ts";
import { Referee, RunawayStepError, type StepResult } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { playersOf, mapRecordSteps } from "./record-steps.ts";
import type { Position, Step } from "./step.ts";

function differ(ours: unknown, theirs: unknown): boolean {
  return jsonPatch.compare([ours], [theirs]).length > 0;
}

function rerun(
  referee: Referee,
  record: ReadRecord,
  before: Position | null,
  { input, at }: Step,
): StepResult | null {
  if (before === null) return referee.start(playersOf(record));
  switch (input.kind) {
    case "setup":
      return null;
    case "cue":
      return referee.cue(before, at);
    case "action":
      return referee.act(before, input.seat, input.action, at);
    case "undo":
      return referee.undo(before, input.seat, at);
    case "resign":
      return referee.resign(before, input.seat, at);
  }
}

/** Runs a record's inputs through the rules, and throws a `Refusal` at the first thing that differs. */
export function verifyRecord({ game, rules, players }: LoadedGame, record: ReadRecord): void {
  if (record.rulesVersion !== game.rulesVersion) {
    throw new Refusal(
      `This record is from rules version ${record.rulesVersion} of ${game.title}, and this Gamenight has ` +
        `version ${game.rulesVersion}. It can be replayed, but not verified.`,
    );
  }
  const referee = new Referee(game, rules, players, record.key);
  let position: Position | null = null;
  const steps = mapRecordSteps(game, record, (recorded, index) => ({ ...recorded, index }), {
    withUndone: true,
  });
  for (const { step, state, index } of steps) {
    let result: StepResult | null;
    try {
      result = rerun(referee, record, position, step);
    } catch (fault) {
      if (fault instanceof Refusal || fault instanceof RunawayStepError) {
        throw new Refusal(`Step ${index} is against the rules: ${fault.message}`);
      }
      throw fault;
    }
    if (index === 0 && result && rules.turnCounter(state) > rules.turnCounter(result.position.state)) {
      throw new Refusal("This record begins in the middle of a game. It can be replayed, but not verified.");
    }
    if (result === null || differ([result.step, result.position.state], [step, state])) {
      throw new Refusal(`Step ${index} of this record differs from what the rules give.`);
    }
    position = result.position;
  }
  if (position && differ(rules.outcome(position.state), record.outcome)) {
    throw new Refusal("The record's outcome differs from what the rules give.");
  }
}
