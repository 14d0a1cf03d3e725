import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { checkEdition, gameOf } from "../editions/check.ts";
import { manifestJsonSchema } from "../editions/export.ts";
import { given } from "../editions/files.testkit.ts";
import { builtInEdition, hasEditions, readEditionFolder } from "../editions/folder.ts";
import { describeProblem, EditionRefusal } from "../editions/problems.ts";
import { findGame, GAMES } from "./index.ts";

const check = (game, files) => checkEdition(game, given(files), builtInEdition(game.id));

const MANUAL = readFileSync("docs/editions.md", "utf8");
const quotedIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, words]) => words);

function problemsIn(game, files) {
  try {
    check(game, files);
    return [];
  } catch (fault) {
    if (fault instanceof EditionRefusal) return fault.problems;
    throw fault;
  }
}

describe.each(GAMES.filter(({ id }) => hasEditions(id)))("$id", (game) => {
  const builtIn = builtInEdition(game.id);
  const reshaped = readEditionFolder(join(import.meta.dirname, game.id, "edition", "test-edition"));

  test("the published JSON Schema is current, takes both editions and refuses a stray setting", async () => {
    const schema = manifestJsonSchema(game);
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      `../../docs/schemas/${game.id}.json`,
    );
    const manifests = [builtIn, reshaped].map((files) => parse(files["edition.yaml"]));
    const verdicts = [...manifests, { ...manifests[0], stray: 1 }].map(
      (each) => z.fromJSONSchema(schema).safeParse(each).success,
    );
    expect(verdicts).toEqual([true, true, false]);
  });

  test("counts that differ from the printed ones are warnings", () => {
    expect(check(game, builtIn).warnings).toEqual([]);
    expect(check(game, reshaped).warnings[0].message).toMatch(/: \d+ here, and \d+ in the printed game/);
  });

  test("the files say which game they are for, even when edition.yaml is broken", () => {
    expect(gameOf(given({ ...builtIn, "edition.yaml": "[" }), GAMES, builtInEdition)).toBe(game);
    expect(gameOf(given({ "edition.yaml": builtIn["edition.yaml"] }), GAMES, builtInEdition)).toBe(game);
  });

  test("the manual names every setting", () => {
    const settings = Object.keys(game.editionFormat.manifest.shape).slice(4);
    expect(quotedIn(MANUAL.replace(/^```.*?^```/gms, ""))).toEqual(expect.arrayContaining(settings));
  });

  test("whichever word is mistyped, the edition is read, or refused with a place and a suggestion", () => {
    const words = Object.entries(reshaped).flatMap(([file, text]) =>
      [...text.matchAll(/[\w-]+/g)].map((match) => ({ file, match })),
    );
    const slips = fc.constantFrom("", "0", "99", "-1", "1.5", "zz", '"', "[", "constructor", "a, b");
    const property = fc.property(fc.constantFrom(...words), slips, ({ file, match }, slip) => {
      const text =
        match.input.slice(0, match.index) + slip + match.input.slice(match.index + match[0].length);
      for (const problem of problemsIn(game, { ...reshaped, [file]: text })) {
        expect(problem).toMatchObject({
          row: expect.any(Number),
          suggestion: expect.stringMatching(/[.?]$/),
        });
        expect(Object.keys(reshaped)).toContain(problem.file);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

test("the manual lists every phrase, and no other", () => {
  const tables = MANUAL.split("\n\n").filter((block) => block.startsWith("| Phrase"));
  const listed = tables.flatMap((table) => table.split("\n").flatMap((row) => quotedIn(row.split("|")[1])));
  const known = GAMES.flatMap(({ editionFormat }) => Object.values(editionFormat.phrases).flat());
  expect(listed.sort()).toEqual(known.sort());
});

const EXAMPLES = [...MANUAL.matchAll(/^```(?:csv|vtt) (\S+)\/(\S+)\n(.*?)^```/gms)].map((match) =>
  match.slice(1),
);

test.each(EXAMPLES)("the manual's example for %s's %s can be played", (id, file, example) => {
  const [game, builtIn] = [findGame(id), builtInEdition(id)];
  const [header] = builtIn[file]?.split(/(?<=\n)/) ?? [""];
  const { edition } = check(game, {
    ...builtIn,
    [file]: (builtIn[file] ?? "") + example.replace(header, ""),
  });
  expect(edition).not.toEqual(game.readEdition(builtIn));
});

test("a slip in a cell, a clash with the board and a spoiler are reported together, without echoes", () => {
  const files = builtInEdition("death-star");
  const problems = problemsIn(findGame("death-star"), {
    ...files,
    "edition.yaml": files["edition.yaml"].replace("door: 38", "door: 50"),
    "data-cards.csv": files["data-cards.csv"].replace(/Red Key,\d+/, "Red Key,six"),
    "missions.csv": files["missions.csv"].replace("tractor", "tracter"),
  });
  expect(problems.map(describeProblem)).toEqual([
    expect.stringMatching(/^data-cards.csv, row 2, count: "six" does not fit here/),
    expect.stringMatching(/^edition.yaml, line \d+, rooms.door: Nobody could reach it/),
    'missions.csv, row 2, first: There is no control room "tracter". Did you mean "tractor"?',
  ]);
});
