import AdmZip from "adm-zip";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readForm, readZip } from "./intake.ts";
import { matchFiles } from "./match-files.ts";
import { EditionRefusal } from "./problems.ts";
import { zipOf } from "./zip.ts";
import { zipped } from "./zip.testkit.ts";

const MB = 1024 * 1024;
const TEXT =
  "name,text\nPadmé’s Plan,“Wait for the signal” – then run for the hangar.\nAmbush,Draw a card.\n";

/** For a game whose files are `edition.yaml` and `cards.csv`. */
function matched(given) {
  const { own, problems, strays } = matchFiles(given, { "cards.csv": "name,text\n", "edition.yaml": "" }, []);
  if (problems.length + strays.length > 0) throw new EditionRefusal([...problems, ...strays]);
  return own;
}

const unzipEdition = async (zip) => matched(await readZip(zip));

async function posted(...files) {
  const form = new FormData();
  for (const [name, content] of files) form.append("file", new File([content], name));
  const request = new Response(form);
  return matched(
    await readForm(Buffer.from(await request.arrayBuffer()), request.headers.get("content-type")),
  );
}

test.each([
  ["UTF-8 with a byte-order mark", iconv.encode(TEXT, "utf8", { addBOM: true })],
  ["UTF-16, little end first", iconv.encode(TEXT, "utf16le", { addBOM: true })],
  ["UTF-16, big end first", iconv.encode(TEXT, "utf16be", { addBOM: true })],
  ["Windows-1252", iconv.encode(TEXT, "windows-1252")],
  ["Windows line ends", TEXT.replaceAll("\n", "\r\n")],
  ["mixed line ends", TEXT.replace("\n", "\r\n")],
  ["old Mac line ends", TEXT.replaceAll("\n", "\r")],
  ["accents as marks of their own", TEXT.normalize("NFD")],
])("a file in %s is the same text", async (_, bytes) => {
  expect(await unzipEdition(zipped({ "cards.csv": bytes }))).toEqual({ "cards.csv": TEXT });
});

test("a wrapping folder, letter case and what other programs leave behind do not matter", async () => {
  const zip = zipped({
    "My box/Cards.CSV.txt": TEXT,
    "My box/edition.yml": "name: Mine",
    "My box/.DS_Store": "\0",
    "My box/~$cards.csv": "\0",
    "My box/cards.xlsx": "\0".repeat(2 * MB),
    "__MACOSX/My box/._cards.csv": "\0",
  });
  expect(await unzipEdition(zip)).toEqual({ "cards.csv": TEXT, "edition.yaml": "name: Mine" });
});

function withWrongChecksum() {
  const zip = zipped({ "cards.csv": TEXT });
  zip.writeUInt32LE(1, 14);
  zip.writeUInt32LE(1, zip.lastIndexOf("PK\x01\x02") + 16);
  return zip;
}

function understated() {
  const zip = zipped({ "cards.csv": " ".repeat(20 * MB) });
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test.each([
  ["is too large", () => Buffer.alloc(25 * MB + 1), "with its pictures is 25 MB"],
  ["unpacks past the limit", () => zipped({ "a.csv": " ".repeat(MB), "b.csv": " " }), "is 1 MB"],
  ["understates what it holds", understated, "damaged"],
  ["has a wrong checksum", withWrongChecksum, "damaged"],
  ["is cut short", () => zipped({ "cards.csv": TEXT }).subarray(0, 90), "cut short"],
  ["is no zip", () => Buffer.from(TEXT), "not a zip"],
  ["holds nothing", () => zipped({ ".DS_Store": "" }), "holds no edition"],
  ["holds a renamed workbook", () => zipped({ "cards.csv": zipped({ a: "" }) }), "cannot be read as text"],
  ["holds two editions", () => zipped({ "a/cards.csv": "", "b/cards.csv": "" }), "two files of this name"],
  ["holds hundreds of files", () => zipped(Array(201).fill("")), "limit of 200 files"],
])("a zip that %s is refused with its cause", async (_, zip, cause) => {
  await expect(unzipEdition(zip())).rejects.toThrow(cause);
});

test("a zip that is written here is read by another library", async () => {
  const zip = new AdmZip(Buffer.from(await zipOf({ "cards.csv": TEXT })));
  expect(zip.readAsText("cards.csv")).toBe(TEXT);
});

test("in a form, a loose file replaces its namesake in an earlier zip", async () => {
  const zip = zipped({ "cards.csv": "old", "edition.yaml": "kept" });
  expect(await posted(["box.zip", zip], ["Cards (2).csv", "new"])).toEqual({
    "cards.csv": "new",
    "edition.yaml": "kept",
  });
});

test("a form is refused for a damaged workbook, and for zips that together unpack past the limit", async () => {
  await expect(posted(["cards.xlsx", "x"])).rejects.toThrow("cards.xlsx: It cannot be read as a workbook.");
  const zip = zipped({ "cards.csv": " ".repeat(0.6 * MB) });
  await expect(posted(["a.zip", zip], ["b.zip", zip])).rejects.toThrow("is 1 MB");
});
