import fc from "fast-check";
import { expect, test } from "vitest";
import { splitRecord } from "./record-text.ts";

const awkward = fc.constantFrom("steps", '"steps":[', "\\", '\\"', "],[", "{");
const value = fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 }), fc.record({ steps: fc.array(awkward) }));

test("the parts of any JSON hold what the whole does", () => {
  const record = fc.record({ before: value, steps: fc.array(value, { minLength: 1 }), after: value });
  const property = fc.property(record, fc.nat(2), (whole, indent) => {
    const text = JSON.stringify(whole, null, indent);
    const { outline, steps } = splitRecord(text);
    expect(JSON.parse(outline)).toEqual({ ...JSON.parse(text), steps: [] });
    expect(steps.map((step) => JSON.parse(step))).toEqual(JSON.parse(text).steps);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const many = `[${"{},".repeat(200_000)}{}]`;

test.each([
  ["a list of empty objects", many, "300000 values"],
  ["such a list in a step", `{"steps":[{},{"events":${many}}]}`, "300000 values in one step"],
  ["such a list beside the steps", `{"steps":[{}],"seats":${many}}`, "as many outside its steps"],
  ["nested brackets", "[".repeat(33), "32 levels"],
  ["nested brackets in a step", `{"steps":[${"[".repeat(31)}`, "32 levels"],
  ["steps without end", `{"steps":${many}}`, "50000 steps"],
])("%s is refused, with the limit", (_what, text, limit) => {
  expect(() => splitRecord(text)).toThrow(limit);
});

test("each step has the limit of values to itself, and text counts as one value", () => {
  const step = `[${"0,".repeat(200_000)}0]`;
  expect(splitRecord(`{"key":"${many}","steps":[${step},${step}]}`).steps).toHaveLength(2);
});
