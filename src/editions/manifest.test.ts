import { expect, test } from "vitest";
import { z } from "zod";
import { manifestOf, ManifestText } from "./manifest.ts";
import { describeProblem } from "./problems.ts";

const schema = manifestOf("tally").extend({
  rooms: z.array(z.strictObject({ door: z.int().max(9) })).min(1),
});
const OPENING = "format: 1\ngame: tally\nname: Mine\nreconstructed: false\n";
const problemsIn = (text) => new ManifestText(text).read(schema).problems.map(describeProblem);

test("every mistake is reported at once, with its line and what to do", () => {
  const text = "format: 3\ngame: tally\nname: 1996\nreconstructed: maybe\nrooms:\n  - door: 12\n  - dor: 3\n";
  expect(problemsIn(text)).toEqual([
    expect.stringMatching(/^edition.yaml, line 1, format: 3 does not fit here. Write 1/),
    "edition.yaml, line 3, name: 1996 does not fit here. Put it in quotes.",
    'edition.yaml, line 4, reconstructed: "maybe" does not fit here. Write true or false.',
    "edition.yaml, line 6, rooms.door: 12 does not fit here. Write at most 9.",
    "edition.yaml, line 7, rooms.door: It is missing. Write a number.",
    'edition.yaml, line 7, rooms.dor: There is no setting "dor". Did you mean "door"?',
  ]);
});

const laughs = [..."abcdefghi"].map(
  (name, level, names) =>
    `${name}: &${name} [${Array(9)
      .fill(level === 0 ? "ha" : `*${names[level - 1]}`)
      .join(", ")}]`,
);

test.each([
  ["a tab", "rooms:\n\t- door: 1", "line 6: Tabs are not allowed as indentation. Indent with spaces."],
  ["a setting given twice", "name: Yours", "line 5: Map keys must be unique. Keep only one"],
  ["aliases that multiply", laughs.join("\n"), "aliases repeat a value past the limit of 100 times"],
  ["an alias of nothing", "rooms: *none", "Unresolved alias"],
  ["a list that holds itself", "rooms: &all [*all]", "line 5, rooms: A list of 1 does not fit here."],
  [
    "brackets without end",
    `rooms: ${"[".repeat(9000)}`,
    "line 5: Its lists and settings are nested past the limit of 32 levels",
  ],
  [
    "dashes without end",
    `rooms:\n${"- ".repeat(9000)}1\nother: 1`,
    "line 6: Its lists and settings are nested",
  ],
  ["keys within keys", `${"? ".repeat(9000)}1`, "the limit of 32 levels"],
  ["empty lines without end", "\n".repeat(50_000), "50000 lines"],
  ["a list without end", `rooms: [${"1, ".repeat(30_000)}]`, "past the limit of 20000 words and marks"],
])("%s is refused with its cause", (_, rest, cause) => {
  expect(problemsIn(OPENING + rest)[0]).toContain(cause);
});
