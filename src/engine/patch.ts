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

/** Puts a copy in the place of each list and object that the path goes through, unless it is one of `copies`. */
function copyAlong(path: string, root: object, copies: Set<object>): void {
  let owner = root;
  for (const part of path.split("/").slice(1, -1)) {
    const key = jsonPatch.unescapePathComponent(part);
    const child: unknown = Object.hasOwn(owner, key) ? Reflect.get(owner, key) : undefined;
    if (!isList(child) && !hasFields(child)) throw new Error(`There is nothing to patch at ${path}`);
    const copy = copies.has(child) ? child : shallowCopy(child);
    copies.add(copy);
    Reflect.set(owner, key, copy);
    owner = copy;
  }
}

function shallowCopy(value: unknown[] | Record<string, unknown>): object {
  return isList(value) ? [...value] : { ...value };
}

/**
 * Leaves `before` and the patch as they are, and shares with them all that it does not change, so its cost does not
 * grow with the size of the state. Throws if the patch does not fit, or reaches for a prototype.
 */
export function patched(before: object | null, patch: Patch): object {
  const after = { ...before };
  const copies = new Set<object>();
  for (const operation of patch) {
    if (operation.path === "") throw new Error("A patch cannot replace the whole state");
    copyAlong(operation.path, after, copies);
    jsonPatch.applyOperation(after, operation, true, true, true);
  }
  return after;
}
