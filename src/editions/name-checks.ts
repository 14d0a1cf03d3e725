import { suggestInstead, quoted } from "./suggestions.ts";
import type { FoundProblem } from "./problems.ts";

/** Where something is written. */
export type ProblemPlace = Pick<FoundProblem, "file" | "index" | "column">;

/** A value that no other of its kind may share. One without a spot is taken by the game itself. */
export interface UniqueValue {
  value: string | number;
  spot?: ProblemPlace;
}

/** One problem for each value that repeats an earlier one, in any letter case. */
export function* duplicates(
  what: string,
  values: UniqueValue[],
  suggestion = "Change one of the two.",
): Generator<FoundProblem> {
  const seen = new Set<string>();
  for (const { value, spot } of values) {
    const key = String(value).toLowerCase();
    if (spot && seen.has(key))
      yield { ...spot, message: `${what} ${quoted(String(value))} is used twice.`, suggestion };
    seen.add(key);
  }
}

/** The values in one column of a sheet. */
export function valuesInColumn(file: string, column: string, values: UniqueValue["value"][]): UniqueValue[] {
  return values.map((value, index) => ({ value, spot: { file, index, column } }));
}

/** The values of a list in `edition.yaml`, where the path's `*` stands for each item's number. */
export function valuesAtPath(file: string, path: string, values: UniqueValue["value"][]): UniqueValue[] {
  return values.map((value, item) => ({ value, spot: { file, column: path.replace("*", String(item)) } }));
}

/** A problem if `given` is not among the `known`. */
export function* unknownName(
  what: string,
  given: string,
  known: string[],
  spot: ProblemPlace,
): Generator<FoundProblem> {
  if (known.some((name) => name.toLowerCase() === given.toLowerCase())) return;
  yield {
    ...spot,
    message: `There is no ${what} ${quoted(given)}.`,
    suggestion: suggestInstead(given, known),
  };
}
