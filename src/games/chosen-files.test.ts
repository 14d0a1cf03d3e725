import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { exportedEdition } from "../editions/export.ts";
import { checkChosen, PNG, SVG } from "../editions/files.testkit.ts";
import { builtInEdition } from "../editions/folder.ts";
import { describeProblem } from "../editions/problems.ts";
import { zipped } from "../editions/zip.testkit.ts";
import { filesInZip } from "../editions/zip.ts";
import { findGame } from "./index.ts";

const [avatar, deathStar] = ["avatar", "death-star"].map(findGame);
const CARDS = "territory-cards.csv";
const BUILT_IN = builtInEdition("avatar");
const EXPORTED = exportedEdition(avatar, BUILT_IN);
const CHANGED = BUILT_IN[CARDS].replace("War Cry", "Whistle");
const namesIn = ({ edition }) => edition.cards.map(({ name }) => name);
const warningsOf = ({ warnings }) => warnings.map(describeProblem);
const problemsOf = (checking) => checking.catch(({ problems }) => problems.map(describeProblem));

function workbookOf(sheets) {
  const cellsOf = (text) => Papa.parse(text.trim(), { dynamicTyping: true }).data;
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, text]) => ({ sheet, data: cellsOf(text) })),
  ).toBuffer();
}

const SAVED_AS = [
  ["My box - territory-cards.csv", CHANGED],
  ["Sheet1.csv", CHANGED],
  ["territory-cards.txt", CHANGED.replaceAll(",", "\t")],
  ["Book1.xlsx", await workbookOf({ Cards: CHANGED })],
];

test.each(SAVED_AS)(
  "a changed sheet saved as %s is used, beside its zip or inside it",
  async (name, content) => {
    for (const files of [
      { "box.zip": zipped(EXPORTED), [name]: content },
      { [name]: content, "box.zip": zipped(EXPORTED) },
      { "box.zip": zipped({ ...EXPORTED, [name]: content }) },
    ]) {
      const checked = await checkChosen(avatar, files);
      expect(namesIn(checked)).toContain("Whistle");
      expect(checked.uses).toContainEqual({ path: expect.stringContaining(name), usedAs: CARDS });
      expect(checked.uses).toContainEqual({ path: CARDS, usedAs: null, note: expect.stringContaining(name) });
    }
  },
);

test("a workbook may hold every deck, and its text is read as it was meant", async () => {
  const goals = BUILT_IN["avatar-cards.csv"].replace("Two Fronts", "Salt & <Pepper>");
  const { edition } = await checkChosen(avatar, {
    "box.xlsx": await workbookOf({ One: CHANGED, Two: goals }),
  });
  expect(edition).toEqual(avatar.readEdition({ ...BUILT_IN, [CARDS]: CHANGED, "avatar-cards.csv": goals }));
});

test("a workbook with a cell in its far corner is refused before it is filled in", async () => {
  const parts = {};
  for (const part of await filesInZip(await workbookOf({ Cards: "a,b" })))
    parts[part.path] = Buffer.from(await part.bytes())
      .toString()
      .replace(/r="B1"/, 'r="XFD1"')
      .replace(/<row r="1"/, '<row r="99999"');
  await expect(checkChosen(avatar, { "far.xlsx": zipped(parts) })).rejects.toThrow(
    "past the limit for workbooks",
  );
});

test("every file of an export can be sent back one by one", async () => {
  expect(await checkChosen(avatar, EXPORTED)).toMatchObject({
    edition: avatar.readEdition(BUILT_IN),
    warnings: [],
  });
});

test("no file is passed over in silence", async () => {
  const zip = zipped({
    ...EXPORTED,
    [CARDS]: CHANGED,
    "old.csv": CHANGED.replace("Whistle", "Shout"),
    "scan.pdf": "%PDF",
    "a.png": PNG,
  });
  expect(warningsOf(await checkChosen(avatar, { "box.zip": zip })).sort()).toEqual([
    expect.stringMatching(/^a.png: No card names this picture/),
    expect.stringMatching(/^old.csv: "territory-cards.csv" is used in its place/),
    expect.stringMatching(/^scan.pdf: An edition has no file of this kind/),
  ]);
});

test("a spare file that is used in place of the rightly named one is warned of, and named in its problems", async () => {
  const zip = (sheet) => zipped({ ...EXPORTED, "old.csv": sheet, "notes.yaml": "todo: [buy sleeves]" });
  expect(warningsOf(await checkChosen(avatar, { "box.zip": zip(CHANGED) }))).toEqual([
    expect.stringMatching(/^notes.yaml: Neither its name/),
    expect.stringMatching(/^territory-cards.csv: "old.csv" is used in its place/),
  ]);
  expect(await problemsOf(checkChosen(avatar, { "box.zip": zip(`${CHANGED}Bad,1,1,fly\n`) }))).toContainEqual(
    expect.stringMatching(/^old.csv, row 17, effect/),
  );
});

test("a large file that only lies among the edition's is left out with a warning", async () => {
  const zip = zipped({ ...EXPORTED, "notes.txt": "note ".repeat(300_000) });
  expect(warningsOf(await checkChosen(avatar, { "box.zip": zip }))).toEqual([
    expect.stringMatching(/^notes.txt: .*too large.* 1 MB/),
  ]);
});

test("full-width digits in a name stay as they are", async () => {
  expect(namesIn(await checkChosen(avatar, { [CARDS]: CHANGED.replace("Whistle", "第３") }))).toContain(
    "第３",
  );
});

test.each([
  ["death-star", ["door: 38", "door: x"], "missions.csv", ["tractor", "tracter"]],
  ["naboo", ["rows: 12", "rows: twelve"], "figures.csv", [",d3,", ",q40,"]],
])("%s: a setting that is no number does not hide a mistake in a sheet", async (id, setting, sheet, cell) => {
  const files = builtInEdition(id);
  const checking = checkChosen(findGame(id), {
    "edition.yaml": files["edition.yaml"].replace(...setting),
    [sheet]: files[sheet].replace(...cell),
  });
  expect((await problemsOf(checking)).map((problem) => problem.split(",")[0])).toEqual([
    "edition.yaml",
    sheet,
  ]);
});

test("an encoding that is a guess is said to be one, with what it gives", async () => {
  const sheet = iconv.encode(CHANGED.replace("Whistle", "Café Olé"), "macintosh");
  const checked = await checkChosen(avatar, { [CARDS]: sheet });
  const garbled = namesIn(checked).find((name) => name.startsWith("Caf"));
  expect(warningsOf(checked)).toEqual([expect.stringMatching(/its encoding is a guess: windows-125\d/)]);
  expect(warningsOf(checked)[0]).toContain(garbled);
});

test("full-width digits, and numbers in quotes, are numbers", async () => {
  const files = builtInEdition("death-star");
  const { edition } = await checkChosen(deathStar, {
    "edition.yaml": files["edition.yaml"]
      .replace(/: (\d+|true)\b/g, ': "$1"')
      .replace("[1, 2, 3,", '[１, "2", "3",'),
    "data-cards.csv": files["data-cards.csv"].replace(
      /(?<=,|,may move )\d/g,
      (digit) => "０１２３４５６７８９"[digit],
    ),
  });
  expect(edition).toEqual(deathStar.readEdition(files));
});

test("mistakes in the settings, in one row and in a header are all reported at once", async () => {
  const files = builtInEdition("death-star");
  const checking = checkChosen(deathStar, {
    "edition.yaml": `${files["edition.yaml"].replace("darkest: 50", "darkest: lots").replace("door: 38", "door: 50")}stray: 1\n`,
    "data-cards.csv": `${files["data-cards.csv"]}Bad,many,memory,star,Go.,fly; go to canteen,,\n`,
    "force-cards.csv": files["force-cards.csv"]
      .replace("count", "cont")
      .replace(",roll again,", ",rol again,"),
    "tape.csv": "\0",
  });
  expect(
    (await problemsOf(checking)).map((problem) => problem.split(": ")[0].replace(/, line \d+/, "")),
  ).toEqual([
    "tape.csv",
    "data-cards.csv, row 25, count",
    "data-cards.csv, row 25, effect",
    "data-cards.csv, row 25, effect",
    "data-cards.csv, row 25, mark",
    "edition.yaml, darkest",
    "edition.yaml, rooms.door",
    "edition.yaml, stray",
    "force-cards.csv, row 1, count",
    "force-cards.csv, row 3, light effect",
  ]);
});

const PICTURED = CHANGED.replace("effect\n", "effect,picture\n").replace(
  "second die\n",
  "second die,Cry.png\n",
);
const FORMAT_2 = BUILT_IN["edition.yaml"].replace("format: 1", "format: 2");

test("a card carries a picture in format 2, and in format 1 that column holds notes", async () => {
  const pictured = await checkChosen(avatar, { "edition.yaml": FORMAT_2, [CARDS]: PICTURED, "cry.PNG": PNG });
  expect(pictured.edition.cards[4].picture).toBe("cry.png");
  expect(pictured.files["pictures/cry.png"]).toBe(PNG.toString("base64"));
  expect((await checkChosen(avatar, { [CARDS]: PICTURED })).edition.cards[4]).not.toHaveProperty("picture");
});

test.each([
  ["an SVG under another name", SVG, "not a JPEG, PNG or WebP"],
  ["too large", Buffer.concat([PNG, Buffer.alloc(10 * 1024 * 1024)]), "limit of 10 MB"],
  ["of too many pixels", Buffer.from(PNG).fill(0x7f, 17, 19).fill(0x7f, 21, 23), "50 million pixels"],
])("a picture that is %s is refused", async (_, content, cause) => {
  await expect(
    checkChosen(avatar, { "edition.yaml": FORMAT_2, [CARDS]: PICTURED, "cry.png": content }),
  ).rejects.toThrow(cause);
});
