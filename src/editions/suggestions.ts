import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { oneOf } from "../engine/refusal.ts";
import type { Problem } from "./problems.ts";

const LONGEST_QUOTE = 60;
const MOST_CHOICES_LISTED = 16;

export function quoted(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_QUOTE));
  return characters.length > LONGEST_QUOTE
    ? `"${characters.slice(0, LONGEST_QUOTE).join("")}…"`
    : `"${text}"`;
}

function digitsOf(text: string): string | undefined {
  return text.match(/\d+/g)?.map(Number).join(" ");
}

/** The choice that `given` is likely a typo for, if any. One with another number in it means something else. */
export function nearest(given: string, allChoices: readonly string[]): string | undefined {
  const digits = digitsOf(given.slice(0, LONGEST_QUOTE));
  const choices = allChoices.filter(
    (choice) => digits === undefined || (digitsOf(choice) ?? digits) === digits,
  );
  if (choices.length === 0) return undefined;
  const typo = given.slice(0, LONGEST_QUOTE).toLowerCase();
  const lowered = choices.map((choice) => choice.toLowerCase());
  const best = closest(typo, lowered);
  const isNear = distance(typo, best) <= Math.max(1, Math.ceil(best.length / 3));
  return isNear ? choices[lowered.indexOf(best)] : undefined;
}

/** What to write instead of a word that is not among the choices. */
export function suggestInstead(given: string, choices: readonly string[]): string {
  return suggestOrList(nearest(given, choices), choices);
}

export function suggestOrList(likely: string | undefined, choices: readonly string[]): string {
  if (likely !== undefined) return `Did you mean ${quoted(likely)}?`;
  if (choices.length === 0) return "Add it first.";
  const listed = choices.slice(0, MOST_CHOICES_LISTED);
  return `Use ${oneOf(listed.length < choices.length ? [...listed, "another of their kind"] : listed)}.`;
}

const KINDS: Record<string, string> = {
  string: "Write some text.",
  number: "Write a number.",
  int: "Write a whole number.",
  boolean: "Write true or false.",
  array: "Write a list, such as [one, two].",
  object: "Write its settings as name: value.",
};

function bound(origin: string, side: "least" | "most", limit: number | bigint): string {
  if (origin === "array") return `List at ${side} ${limit}.`;
  return origin === "string" ? `Write at ${side} ${limit} characters.` : `Write at ${side} ${limit}.`;
}

/** Words a schema's complaint as what to do about it. A schema's own message comes first. */
export const suggestFix: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      if (issue.expected === "string" && typeof issue.input === "number") return "Put it in quotes.";
      return KINDS[issue.expected];
    case "too_small":
      return bound(issue.origin, "least", issue.minimum);
    case "too_big":
      return bound(issue.origin, "most", issue.maximum);
    case "invalid_value":
      return suggestInstead(typeof issue.input === "string" ? issue.input : "", issue.values.map(String));
    case "unrecognized_keys":
      return issue.inst instanceof z.ZodObject
        ? suggestInstead(issue.keys[0] ?? "", Object.keys(issue.inst.shape))
        : undefined;
    default:
      return undefined;
  }
};

export type Wording = Pick<Problem, "message" | "suggestion">;

/** An issue that words both what is wrong and what to do. */
export function customIssue({ message, suggestion }: Wording): z.core.$ZodSuperRefineIssue {
  return { code: "custom", message, params: { suggestion }, continue: true };
}

/** What is wrong with the value that was `given`, and what to do. `absent` says that there was none. */
export function wordingOf(issue: z.core.$ZodIssue, given: unknown, absent: string): Wording {
  const suggestion: unknown = issue.code === "custom" && issue.params?.suggestion;
  if (typeof suggestion === "string") return { message: issue.message, suggestion };
  return { message: complaintAbout(issue, given) ?? absent, suggestion: issue.message };
}

function complaintAbout(issue: z.core.$ZodIssue, given: unknown): string | undefined {
  if (issue.code === "unrecognized_keys") return `There is no setting ${oneOf(issue.keys.map(quoted))}.`;
  if (given === undefined || given === null) return undefined;
  if (Array.isArray(given)) return `A list of ${given.length} does not fit here.`;
  if (typeof given === "string") return `${quoted(given)} does not fit here.`;
  return typeof given === "object"
    ? "These settings do not fit here."
    : `${JSON.stringify(given)} does not fit here.`;
}
