import { Refusal } from "./refusal.ts";

/** Each is far past any real game, and keeps small what reading a record holds in memory. */
export const RECORD_LIMITS = {
  steps: 50_000,
  /** Lists and objects inside one another, in the file and in the game's state. */
  nesting: 32,
  /** In one step, in all that stands outside the steps, and in the game's state. */
  values: 300_000,
};

export interface RecordText {
  /** The JSON of the record with an empty list of steps. */
  outline: string;
  /** The JSON of each step. */
  steps: string[];
}

const STEPS_KEY = '"steps"';
const STEPS_DEPTH = 2;

/** The index of the quote that ends the string, or the length of a text that ends first. */
function endOfString(text: string, opening: number): number {
  let index = opening + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
  return index;
}

function refuse(fault: string, limit: string): never {
  throw new Refusal(`This file ${fault} to be a record: the limit is ${limit}.`);
}

/** Follows a text's brackets and commas. It leaves every other check to `JSON.parse`. */
class Splitter {
  private readonly steps: string[] = [];
  private outline = "";
  private depth = 0;
  /** Where the text starts that belongs to neither the outline nor a step yet. */
  private start = 0;
  private isAfterStepsKey = false;
  private isInSteps = false;
  private readonly values = { outline: 0, step: 0 };

  constructor(private readonly text: string) {}

  split(): RecordText {
    const { text } = this;
    for (let index = 0; index < text.length; index++) {
      const mark = text[index];
      if (mark === '"') index = this.skipString(index);
      else if (mark === "[" || mark === "{") this.open(index);
      else if (mark === "]" || mark === "}") this.close(index);
      else if (mark === ",") this.separate(index);
    }
    return { outline: this.outline + (this.isInSteps ? "" : text.slice(this.start)), steps: this.steps };
  }

  private skipString(index: number): number {
    if (this.depth === 1) this.isAfterStepsKey = this.text.startsWith(STEPS_KEY, index);
    return endOfString(this.text, index);
  }

  private open(index: number): void {
    this.depth += 1;
    if (this.depth > RECORD_LIMITS.nesting) refuse("is nested too deeply", `${RECORD_LIMITS.nesting} levels`);
    this.countValue();
    if (this.depth !== STEPS_DEPTH || !this.isAfterStepsKey || this.text[index] !== "[") return;
    this.outline += this.text.slice(this.start, index + 1);
    this.start = index + 1;
    this.isInSteps = true;
  }

  private close(index: number): void {
    if (this.isInSteps && this.depth === STEPS_DEPTH) {
      this.endStep(index);
      this.start = index;
      this.isInSteps = false;
    }
    this.depth -= 1;
  }

  private separate(index: number): void {
    if (this.isInSteps && this.depth === STEPS_DEPTH) this.endStep(index);
    else this.countValue();
  }

  private endStep(index: number): void {
    this.steps.push(this.text.slice(this.start, index));
    if (this.steps.length > RECORD_LIMITS.steps) refuse("is too long", `${RECORD_LIMITS.steps} steps`);
    this.start = index + 1;
    this.values.step = 0;
  }

  /** Every value but the outermost comes after an opening bracket or a comma. */
  private countValue(): void {
    const part = this.isInSteps ? "step" : "outline";
    this.values[part] += 1;
    if (this.values[part] <= RECORD_LIMITS.values) return;
    refuse("holds too much", `${RECORD_LIMITS.values} values in one step, and as many outside its steps`);
  }
}

/**
 * Cuts a record's JSON into parts that are each safe to parse. Parsed whole, 20 MB of brackets take over 1 GB, and
 * `JSON.parse` cannot be stopped once it has begun.
 */
export function splitRecord(text: string): RecordText {
  return new Splitter(text).split();
}
