import type { BotLevel, EditionFiles, Outcome } from "./game.ts";
import type { OptionValues } from "./options.ts";
import type { Patch } from "./patch.ts";
import type { Step } from "./step.ts";

export const RECORD_FORMAT = 1;

export interface RecordedStep extends Step {
  patch: Patch;
}

/** A whole game. It holds every secret, and opens without running the rules. */
export interface GameRecord {
  gamenight: "record";
  format: number;
  game: string;
  stateVersion: number;
  rulesVersion: number;
  seats: { name: string; bot: BotLevel | null }[];
  options: OptionValues;
  edition: EditionFiles;
  key: string;
  steps: RecordedStep[];
  outcome: Outcome | null;
}
