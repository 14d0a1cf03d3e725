import fc from "fast-check";
import { expect, test } from "vitest";
import { patchBetween, patched } from "./patch.ts";

// Few keys and few values, so that two states have much in common.
const key = fc.constantFrom("a", "b", "", "c/d", "~1", "0", "toString");
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.constantFrom(null, 0, 1, "", false), tie("list"), tie("fields")),
  list: fc.array(tie("value"), { maxLength: 4 }),
  fields: fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
}));

test("the patch between any two states turns the first into the second", () => {
  const property = fc.property(fields, fields, (before, after) => {
    expect(patched(before, patchBetween(before, after))).toEqual(after);
    expect(patchBetween(after, structuredClone(after))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a patch names only what changed, and a field that is undefined is not there", () => {
  const before = { hands: [[1, 2], [3]], deck: [4, 5], gone: 1, unset: undefined };
  const after = {
    hands: [
      [1, 2],
      [3, 5],
    ],
    deck: [4],
    gone: undefined,
    unset: 2,
  };
  expect(patchBetween(before, after)).toEqual([
    { op: "add", path: "/hands/1/1", value: 5 },
    { op: "remove", path: "/deck/1" },
    { op: "remove", path: "/gone" },
    { op: "add", path: "/unset", value: 2 },
  ]);
});

test("patching changes neither the state nor the patch, and copies only what it changes", () => {
  const before = { tape: [{ at: 1 }], hands: [[1], [2]] };
  const patch = [
    { op: "add", path: "/hands/0/1", value: { marks: [] } },
    { op: "add", path: "/hands/0/1/marks/0", value: 3 },
  ];
  const given = structuredClone({ before, patch });
  const after = patched(before, patch);
  expect(after.hands).toEqual([[1, { marks: [3] }], [2]]);
  expect({ before, patch }).toEqual(given);
  expect(after.tape).toBe(before.tape);
  expect(after.hands[1]).toBe(before.hands[1]);
});

test.each(["", "/gone/0", "/toString/name", "/__proto__/seen", "/__proto__", "/hands/5"])(
  'a patch at "%s" does not fit',
  (path) => {
    expect(() => patched({ hands: [] }, [{ op: "add", path, value: {} }])).toThrow();
  },
);
