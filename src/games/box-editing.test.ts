import { describe, expect, test } from "vitest";
import {
  changedBox,
  newBox,
  settingsOf,
  sheetRows,
  startingFiles,
  undoneBox,
  withRows,
  withSettings,
} from "../boxes/box-files.ts";
import { importFiles } from "../boxes/imports.ts";
import { cueSheetOf, marksIn } from "../boxes/marks.ts";
import { draftOf, newDraft, rowFor, withCell, withRow, withSteps, withWords } from "../boxes/row-draft.ts";
import { playTrial } from "../boxes/trial.ts";
import { exportedEdition } from "../editions/export.ts";
import { checkChosen, PNG, uploads } from "../editions/files.testkit.ts";
import { builtInEdition } from "../editions/folder.ts";
import { zipped } from "../editions/zip.testkit.ts";
import { zipOf } from "../editions/zip.ts";
import { loadGame } from "../engine/load.ts";
import { CARRIED_OUT } from "../engine/vocabulary.ts";
import { isOrder } from "./death-star/edition/own-tape.ts";
import { namesIn } from "./death-star/edition/names.ts";
import { sheets } from "./death-star/ui/editor/forms.ts";
import { findGame } from "./index.ts";

const game = findGame("death-star");
const FILES = builtInEdition(game.id);
const names = namesIn(settingsOf(FILES));
const [DATA] = sheets;
const SAYS = DATA.fields.find(({ heading }) => heading === "effect");
const typed = (words, draft = newDraft(DATA)) => withWords(SAYS, names, draft, words);
const rowOf = (draft) => rowFor(DATA, names, draft, []).row;
const withCard = (row, files = FILES) =>
  withRows(game.id, files, DATA.file, [...sheetRows(game.id, files, DATA.file).rows, row]);

test.each(sheets)("opening and saving every row of $file changes nothing", (form) => {
  const { rows } = sheetRows(game.id, FILES, form.file);
  const saved = rows.map((row) => rowFor(form, names, draftOf(form, names, row), []).row);
  expect(withRows(game.id, FILES, form.file, saved)["edition.yaml"]).toBe(FILES["edition.yaml"]);
  expect(game.readEdition(withRows(game.id, FILES, form.file, saved))).toEqual(game.readEdition(FILES));
});

describe("a card", () => {
  test("keeps its printed words, is stored as phrases, and is named by its first words", () => {
    expect(rowOf(typed("Lose a turn."))).toMatchObject({
      name: "Lose a turn",
      text: "Lose a turn.",
      effect: "miss 1 turn",
    });
  });

  test("that is typed twice is counted twice", () => {
    const once = withRow(DATA, names, [], 0, typed("Lose a turn."));
    expect(withRow(DATA, names, once, 1, typed("Lose a turn."))).toEqual([{ ...once[0], count: "2" }]);
  });

  test("keeps steps that were chosen by hand while its story is changed", () => {
    const chosen = withSteps(SAYS, names, typed("All clear!"), "roll again");
    expect(rowOf(typed("All is clear!", chosen))).toMatchObject({
      text: "All is clear!",
      effect: "roll again",
    });
    expect(rowOf(typed("Move 2 spaces.", chosen)).effect).toBe("move 2");
  });

  test("that is built from the menu reads as its steps", () => {
    expect(rowOf(withSteps(SAYS, names, newDraft(DATA), "for leader; miss 2 turns")).text).toBe(
      "For the Rebel with the most explosives planted: miss 2 turns.",
    );
  });

  test("that becomes a key loses its effect, and needs only a colour", () => {
    const key = withCell(DATA, withCell(DATA, newDraft(DATA), "kind", "key"), "mark", "red");
    expect(rowOf({ ...key, cells: { ...key.cells, effect: "roll again" } })).toMatchObject({
      name: "Red Key",
      effect: "",
    });
  });
});

test("a box is format 2 only while it has a picture or a card that the players carry out", () => {
  const manual = withCard(rowOf(withSteps(SAYS, names, typed("Sing."), CARRIED_OUT)));
  const pictured = withCard(
    { ...rowOf(typed("Move 1.")), picture: "a.png" },
    { ...FILES, "pictures/a.png": "" },
  );
  const plainAgain = withRows(game.id, manual, DATA.file, sheetRows(game.id, FILES, DATA.file).rows);
  expect([manual, pictured, plainAgain].map((files) => game.readEdition(files).pieces.format)).toEqual([
    2, 2, 1,
  ]);
});

test("an exported box opens as it was, with its picture and without its formula running", async () => {
  const row = { ...rowOf(typed("Move 1.")), name: "=1+1", picture: "a.png" };
  const files = withCard(row, { ...FILES, "pictures/a.png": PNG.toString("base64") });
  const exported = exportedEdition(game, FILES, files);
  expect(exported[DATA.file]).toContain("'=1+1");
  const checked = await checkChosen(game, { "box.zip": await zipOf(exported) });
  expect(checked.edition).toEqual(game.readEdition(files));
  expect(checked.files["pictures/a.png"]).toBe(files["pictures/a.png"]);
});

test("undo brings back a removed card with its picture, and a picture that nothing can name is let go", () => {
  const files = withCard(
    { ...rowOf(typed("Move 1.")), picture: "a.png" },
    { ...FILES, "pictures/a.png": "AA", "pictures/b.png": "AA" },
  );
  const box = newBox("1", game.id, files);
  expect(undoneBox(changedBox(box, FILES)).files).toEqual(box.files);
  expect(Object.keys(box.files).filter((file) => file.endsWith(".png"))).toEqual(["pictures/a.png"]);
});

test("a changed setting leaves the comments and columns of notes alone", () => {
  const noted = {
    ...FILES,
    [DATA.file]: FILES[DATA.file]
      .replace("inner effect", "inner effect,Notes")
      .replace(",,,\n", ",,,,torn\n"),
  };
  expect(withCard(rowOf(typed("Move 1.")), noted)[DATA.file]).toContain("torn");
  const changed = withSettings(FILES, { die: [1, 6, "trooper"] });
  expect(game.readEdition(changed).pieces.die).toEqual([1, 6, "trooper"]);
  expect(changed["edition.yaml"]).toContain("# One colour for each tower");
});

test("empty decks are empty, and the tape's lines stay", () => {
  const files = startingFiles(
    game.id,
    "Mine",
    sheets.filter(({ isDeck }) => isDeck),
  );
  expect(sheets.map(({ file }) => sheetRows(game.id, files, file).rows.length > 0)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("a zip opens as a new box with the cue sheet that was chosen, and another game's is refused", async () => {
  const open = { ...withCard(rowOf(typed("Move 1."))), "tape.vtt": "WEBVTT\n" };
  expect(await importFiles(game, open, uploads({ "a.zip": zipped(FILES) }))).toMatchObject({
    isNewBox: true,
    files: { ...FILES, "tape.vtt": "WEBVTT\n" },
  });
  await expect(
    importFiles(game, open, uploads({ "a.zip": zipped(builtInEdition("naboo")) })),
  ).rejects.toThrow('for "naboo"');
});

test("marks are written as a cue sheet, and read back the same", () => {
  const marks = [
    { at: 1500, cells: { text: "[Music] Salt & <pepper> --> oil", seconds: "2" } },
    {
      at: 3_700_250,
      cells: { kind: "standing", detail: "leader", effect: "miss 1 turn", text: "Halt.", seconds: "4" },
    },
  ];
  expect(marksIn(cueSheetOf(marks), isOrder)).toMatchObject(marks);
});

test("a trial reports after each game, and finds a card that is never played", async () => {
  const files = builtInEdition("avatar");
  const useless = {
    ...files,
    "territory-cards.csv": `${files["territory-cards.csv"]}Dust,2,9,if 5 destruction pieces; go home\n`,
  };
  const reports = [...playTrial(await loadGame(findGame("avatar"), useless, 3), 12)];
  expect(reports.map(({ played }) => played)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(reports.at(-1)).toMatchObject({
    finished: 12,
    deadCards: expect.arrayContaining(["Dust"]),
    winners: [{ role: "turn order" }],
  });
});
