// Turns the files that someone chose into text and pictures. Which is which sheet is decided in `match-files.ts`.
import chardet from "chardet";
import { sum } from "../engine/lists.ts";
import { Refusal } from "../engine/refusal.ts";
import {
  type GivenFile,
  isNamedAsEditionFile,
  isSystemFile,
  PICTURE_NAME,
  plainName,
} from "./given-files.ts";
import { requireWithinLimit } from "./limits.ts";
import { storedPicture, whyNoPicture } from "./pictures.ts";
import { WorkbookReader } from "./workbook.ts";
import { filesInZip, type UnreadFile } from "./zip.ts";

const TEXT_NAME = /\.(ya?ml|csv|tsv|vtt|txt)$/i;
const WORKBOOK_NAME = /\.xlsx$/i;
const MOST_UPLOADS = 20;
const WHAT_TO_SEND = "An edition is edition.yaml, with its sheets as CSV or .xlsx.";

type ReadFile = Pick<GivenFile, "content"> & Partial<GivenFile>;

/** `undefined` if the bytes are not text in an encoding that browsers read. */
function decode(bytes: Uint8Array): { text: string; encoding: string } | undefined {
  try {
    const decoder = new TextDecoder(chardet.detect(bytes) ?? "utf-8");
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which loses quotation marks and dashes.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return text.includes("\0") ? undefined : { text, encoding: decoder.encoding };
  } catch {
    return undefined;
  }
}

/** With plain line ends and accents. */
function tidied(text: string): string {
  return text.replace(/\r\n?/g, "\n").normalize();
}

function unusable(message: string, suggestion: string): ReadFile[] {
  return [{ content: { kind: "unusable", message, suggestion } }];
}

/** Reads all the files of one edition, which share its limits. */
class Intake {
  readonly given: GivenFile[] = [];
  private readonly workbooks = new WorkbookReader();
  private textBytes = 0;
  private allBytes = 0;
  private uploads = 0;

  /**
   * The files of one folder or zip, or one that came by itself. Those that are meant for the edition must be within its
   * limits. Any that only lie among them are left out when they would pass one.
   */
  async add(files: UnreadFile[], isLoose = false): Promise<void> {
    const wanted = files.filter(({ path }) => !isSystemFile(path));
    const meant = new Set(wanted.filter(({ path }) => isLoose || isNamedAsEditionFile(path)));
    for (const file of meant) this.count(file, "What these files hold");
    const upload = this.uploads++;
    for (const file of wanted) {
      const [{ path }, isMeant] = [file, meant.has(file)];
      const noRoom = isMeant ? undefined : this.whyNoRoomFor(file);
      for (const read of noRoom
        ? unusable(noRoom, "Make it smaller, or take it out.")
        : await this.read(file))
        this.given.push({ path, name: plainName(path), upload, isMeant, ...read });
    }
  }

  private count({ path, size }: Pick<UnreadFile, "path" | "size">, what: string): void {
    const isText = TEXT_NAME.test(path);
    if (!isText && !PICTURE_NAME.test(path) && !WORKBOOK_NAME.test(path)) return;
    if (isText) requireWithinLimit(this.textBytes + size, what, "text");
    requireWithinLimit(this.allBytes + size, what, "whole");
    this.textBytes += isText ? size : 0;
    this.allBytes += size;
  }

  private whyNoRoomFor(file: Pick<UnreadFile, "path" | "size">): string | undefined {
    try {
      this.count(file, "With the other files, it");
      return undefined;
    } catch (fault) {
      if (fault instanceof Refusal) return fault.message;
      throw fault;
    }
  }

  private async read(file: UnreadFile): Promise<ReadFile[]> {
    if (file.path.endsWith("/"))
      return unusable("A folder inside the edition is not read.", "Move its files out of it.");
    if (TEXT_NAME.test(file.path)) {
      const decoded = decode(await file.bytes());
      if (!decoded) return unusable("It cannot be read as text.", "Save it as CSV or plain text, in UTF-8.");
      return [{ content: { kind: "text", text: tidied(decoded.text), encoding: decoded.encoding } }];
    }
    if (PICTURE_NAME.test(file.path)) {
      const bytes = await file.bytes();
      const reason = whyNoPicture(bytes);
      return reason
        ? unusable(reason, "Save it as a JPEG.")
        : [{ content: { kind: "picture", stored: storedPicture(bytes) } }];
    }
    if (!WORKBOOK_NAME.test(file.path)) return unusable("An edition has no file of this kind.", WHAT_TO_SEND);

    const sheets = await this.workbooks.sheetsOf(await file.bytes()).catch((fault: Refusal) => fault.message);
    if (typeof sheets === "string") return unusable(sheets, "Save its sheets as CSV.");
    if (sheets.length === 0) return unusable("The workbook is empty.", WHAT_TO_SEND);
    const noRoom = this.whyNoRoomFor({
      path: `${file.path}.csv`,
      size: sum(sheets.map(({ text }) => text.length)),
    });
    if (noRoom) return unusable(noRoom, "Keep only the decks in it.");
    return sheets.map(({ name, text }) => ({
      path: `${file.path}, ${name}`,
      name: `${plainName(file.path)} ${name.toLowerCase()}.csv`,
      isMeant: false,
      content: { kind: "text", text: tidied(text), encoding: "utf-8" },
    }));
  }

  async addZip(zip: UnreadFile): Promise<void> {
    requireWithinLimit(zip.size, "The zip", "whole");
    const before = this.given.length;
    await this.add(await filesInZip(await zip.bytes()));
    if (this.given.length === before) throw new Refusal(`The zip holds no edition. ${WHAT_TO_SEND}`);
  }
}

export async function readFolder(files: UnreadFile[]): Promise<GivenFile[]> {
  const intake = new Intake();
  await intake.add(files);
  return intake.given;
}

export async function readZip(zip: Uint8Array): Promise<GivenFile[]> {
  const intake = new Intake();
  await intake.addZip({ path: "", size: zip.length, bytes: () => zip });
  return intake.given;
}

export function isZip({ name }: File): boolean {
  return /\.zip$/i.test(name);
}

/** Zips and loose files. A later file replaces an earlier one of its name. */
export async function readUploads(uploads: File[]): Promise<GivenFile[]> {
  const intake = new Intake();
  for (const upload of uploads) {
    const bytes = async (): Promise<Uint8Array> => new Uint8Array(await upload.arrayBuffer());
    const file = { path: upload.name, size: upload.size, bytes };
    await (isZip(upload) ? intake.addZip(file) : intake.add([file], true));
  }
  return intake.given;
}

export async function readForm(body: Uint8Array, contentType: string): Promise<GivenFile[]> {
  const response = new Response(new Uint8Array(body), { headers: { "content-type": contentType } });
  const form = await response.formData().catch(() => {
    throw new Refusal("That form cannot be read. Send a zip as the body, or files in a multipart form.");
  });
  const uploads = [...form.values()].filter((value) => typeof value !== "string");
  if (uploads.length > 0 && uploads.length <= MOST_UPLOADS) return readUploads(uploads);
  throw new Refusal(`Send from 1 to ${MOST_UPLOADS} files.`);
}
