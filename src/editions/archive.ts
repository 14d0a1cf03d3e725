import * as zipjs from "@zip.js/zip.js/lib/zip-core-native.js";
import chardet from "chardet";
import type { EditionFiles } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { quoted } from "./suggestions.ts";
import { EDITION_LIMITS, requireWithinLimit } from "./limits.ts";
import { EditionRefusal, type Problem } from "./problems.ts";

/** A file in a folder, a zip or an upload, which is not read until its size is known to be within the limit. */
interface UnreadFile {
  path: string;
  size: number;
  bytes(): Uint8Array | Promise<Uint8Array>;
}

/** What macOS and office programs leave beside a person's files. */
const SYSTEM_FILE = /(^|[\\/])(__MACOSX[\\/]|\.[^.\\/]|~\$)/;
const EDITION_FILE = /\.(ya?ml|csv|tsv|vtt)(\.txt)?$/i;
const WHAT_TO_SEND = "An edition is edition.yaml and its sheets. Save a workbook's sheets as CSV.";
const MOST_UPLOADS = 20;

zipjs.configure({ useWebWorkers: false });

/** "Box/Figures.TSV", a browser's "figures (1).csv" and Notepad's "figures.csv.txt" are all "figures.csv". */
function nameOf(path: string): string {
  return path
    .replace(/^.*[\\/]/s, "")
    .toLowerCase()
    .replace(/\.txt$/, "")
    .replace(/ ?\(\d+\)(?=\.\w+$)/, "")
    .replace(/\.yml$/, ".yaml")
    .replace(/\.tsv$/, ".csv");
}

export function isEditionFile(path: string): boolean {
  return EDITION_FILE.test(path) && !SYSTEM_FILE.test(path);
}

/** `undefined` if the bytes are in an encoding that browsers do not read. */
function decode(bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(chardet.detect(bytes) ?? "utf-8");
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which loses quotation marks and dashes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Decodes the edition's files among the items, and passes over the rest. */
export async function filesFrom(items: UnreadFile[]): Promise<EditionFiles> {
  const wanted = items.filter(({ path }) => isEditionFile(path));
  requireWithinLimit(
    wanted.reduce((total, { size }) => total + size, 0),
    "What these files hold",
  );
  const files = new Map<string, string>();
  const problems: Problem[] = [];
  for (const item of wanted) {
    const file = nameOf(item.path);
    const text = decode(await item.bytes());
    if (files.has(file))
      problems.push({
        file,
        message: `There are two files of this name. One is ${quoted(item.path)}.`,
        suggestion: "Remove one.",
      });
    if (text === undefined || text.includes("\0")) {
      problems.push({
        file,
        message: "It cannot be read as text.",
        suggestion: "Save it as CSV or plain text, in UTF-8.",
      });
    }
    files.set(file, (text ?? "").replace(/\r\n?/g, "\n").normalize());
  }
  if (problems.length > 0) throw new EditionRefusal(problems);
  return Object.fromEntries([...files].sort());
}

function refuseZip(): never {
  throw new Refusal(
    "That is not a zip that can be read: it may be cut short, damaged or locked by a password.",
  );
}

/** Stops reading at the limit. */
async function entriesOf(zip: Uint8Array): Promise<zipjs.Entry[]> {
  const reader = new zipjs.ZipReader(new zipjs.Uint8ArrayReader(new Uint8Array(zip)), {
    checkSignature: true,
  });
  const entries: zipjs.Entry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (entries.push(entry) > EDITION_LIMITS.files) break;
  }
  return entries;
}

export async function unzipEdition(zip: Uint8Array): Promise<EditionFiles> {
  requireWithinLimit(zip.length, "The zip");
  const entries = await entriesOf(zip).catch(refuseZip);
  if (entries.length > EDITION_LIMITS.files) {
    throw new Refusal(`The zip is past the limit of ${EDITION_LIMITS.files} files.`);
  }
  const items = entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      path: entry.filename,
      size: entry.uncompressedSize,
      bytes: () => entry.getData(new zipjs.Uint8ArrayWriter()).catch(refuseZip),
    }));
  const files = await filesFrom(items);
  if (Object.keys(files).length > 0) return files;
  throw new Refusal(`The zip holds no edition. ${WHAT_TO_SEND}`);
}

async function uploadsIn(body: Uint8Array, contentType: string): Promise<File[]> {
  const response = new Response(new Uint8Array(body), { headers: { "content-type": contentType } });
  const form = await response.formData().catch(() => {
    throw new Refusal("That form cannot be read. Send a zip as the body, or files in a multipart form.");
  });
  const uploads = [...form.values()].filter((value) => typeof value !== "string");
  if (uploads.length > 0 && uploads.length <= MOST_UPLOADS) return uploads;
  throw new Refusal(`Send from 1 to ${MOST_UPLOADS} files.`);
}

/** The zips and loose files of a multipart form. A later file replaces an earlier one of its name. */
export async function filesInForm(body: Uint8Array, contentType: string): Promise<EditionFiles> {
  const files: EditionFiles = {};
  let unpacked = 0;
  for (const upload of await uploadsIn(body, contentType)) {
    const { name: path, size } = upload;
    const bytes = new Uint8Array(await upload.arrayBuffer());
    const isZip = /\.zip$/i.test(path);
    if (!isZip && !isEditionFile(path)) {
      throw new EditionRefusal([
        { file: path, message: "An edition has no file of this kind.", suggestion: WHAT_TO_SEND },
      ]);
    }
    const added = await (isZip ? unzipEdition(bytes) : filesFrom([{ path, size, bytes: () => bytes }]));
    unpacked += Object.values(added).join("").length;
    requireWithinLimit(unpacked, "What these files hold");
    Object.assign(files, added);
  }
  return files;
}

export async function zipOf(files: EditionFiles): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new zipjs.ZipWriter(new zipjs.Uint8ArrayWriter(), { dataDescriptor: false });
  for (const [name, text] of Object.entries(files)) await writer.add(name, new zipjs.TextReader(text));
  return writer.close();
}
