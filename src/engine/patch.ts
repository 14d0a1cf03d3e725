import jsonPatch, { type Operation } from "fast-json-patch";

/** The change from one state to the next, as a JSON Patch (RFC 6902). */
export type Patch = Operation[];

export function patchBetween(before: object | null, after: object): Patch {
  return jsonPatch.compare(before ?? {}, after);
}

/** Leaves `before` as it is. Throws if the patch does not fit, or reaches for a prototype. */
export function patched(before: object | null, patch: Patch): object {
  // The library puts a patch's own values into the result, where a later operation could change them.
  return jsonPatch.applyPatch(before ?? {}, structuredClone(patch), true, false, true).newDocument;
}
