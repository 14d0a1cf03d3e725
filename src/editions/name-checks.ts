import { suggestInstead, quoted } from "./suggestions.ts";
import type { Finding } from "./problems.ts";

/** Where something is written. */
export type Spot = Pick<Finding, "file" | "index" | "column">;

/** A value that no other of its kind may share. One without a spot is taken by the game itself. */
export interface Claim {
  value: string | number;
  spot?: Spot;
}

/** One finding for each claim that repeats an earlier one, in any letter case. */
export function* repeats(
  what: string,
  claims: Claim[],
  suggestion = "Change one of the two.",
): Generator<Finding> {
  const seen = new Set<string>();
  for (const { value, spot } of claims) {
    const key = String(value).toLowerCase();
    if (spot && seen.has(key))
      yield { ...spot, message: `${what} ${quoted(String(value))} is used twice.`, suggestion };
    seen.add(key);
  }
}

/** The claims that one column of a sheet makes. */
export function claimsIn(file: string, column: string, values: Claim["value"][]): Claim[] {
  return values.map((value, index) => ({ value, spot: { file, index, column } }));
}

/** The claims of a list in `edition.yaml`, where the path's `*` stands for each item's number. */
export function claimsAt(file: string, path: string, values: Claim["value"][]): Claim[] {
  return values.map((value, item) => ({ value, spot: { file, column: path.replace("*", String(item)) } }));
}

/** A finding if `given` is not among the `known`. */
export function* unknown(what: string, given: string, known: string[], spot: Spot): Generator<Finding> {
  if (known.some((name) => name.toLowerCase() === given.toLowerCase())) return;
  yield { ...spot, message: `There is no ${what} ${quoted(given)}.`, suggestion: suggestInstead(given, known) };
}
