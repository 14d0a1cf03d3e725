import jsonPatch, { type Operation } from "fast-json-patch";

/** The change from one state to the next, as a JSON Patch (RFC 6902). */
export type Patch = Operation[];

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isList(value);
}

/** Every move is compared, and the library's `compare` takes three times as long: it spells out each path it visits. */
class Comparison {
  readonly patch: Patch = [];
  private readonly keys: (string | number)[] = [];

  compareFields(before: Record<string, unknown>, after: Record<string, unknown>): void {
    for (const key in before)
      this.compare(key, before[key], Object.hasOwn(after, key) ? after[key] : undefined);
    for (const key in after) if (!Object.hasOwn(before, key)) this.compare(key, undefined, after[key]);
  }

  private compareLists(before: unknown[], after: unknown[]): void {
    for (let index = before.length - 1; index >= 0; index--) this.compare(index, before[index], after[index]);
    for (let index = before.length; index < after.length; index++)
      this.compare(index, undefined, after[index]);
  }

  private compare(key: string | number, before: unknown, after: unknown): void {
    if (before === after) return;
    this.keys.push(key);
    if (isList(before) && isList(after)) this.compareLists(before, after);
    else if (hasFields(before) && hasFields(after)) this.compareFields(before, after);
    else if (after === undefined) this.patch.push({ op: "remove", path: this.path() });
    else this.patch.push({ op: before === undefined ? "add" : "replace", path: this.path(), value: after });
    this.keys.pop();
  }

  private path(): string {
    return this.keys.reduce<string>(
      (path, key) => `${path}/${jsonPatch.escapePathComponent(String(key))}`,
      "",
    );
  }
}

/** The patch shares its values with `after`. */
export function patchBetween(before: object | null, after: object): Patch {
  const comparison = new Comparison();
  comparison.compareFields({ ...before }, { ...after });
  return comparison.patch;
}

/** Leaves `before` as it is. Throws if the patch does not fit, or reaches for a prototype. */
export function patched(before: object | null, patch: Patch): object {
  // The library puts a patch's own values into the result, where a later operation could change them.
  return jsonPatch.applyPatch(before ?? {}, structuredClone(patch), true, false, true).newDocument;
}
