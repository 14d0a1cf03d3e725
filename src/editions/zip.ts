import * as zipjs from "@zip.js/zip.js/lib/zip-core-native.js";
import type { EditionFiles } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { isPictureFile, pictureFrom } from "./pictures.ts";

/** A file in a folder, a zip or an upload, which is not read until its size is known to be within the limit. */
export interface UnreadFile {
  path: string;
  size: number;
  bytes(): Uint8Array | Promise<Uint8Array>;
}

zipjs.configure({ useWebWorkers: false });

function refuseZip(): never {
  throw new Refusal(
    "That is not a zip that can be read: it may be cut short, damaged or locked by a password.",
  );
}

/** Stops reading at the limit. */
async function entriesOf(zip: Uint8Array): Promise<zipjs.Entry[]> {
  const reader = new zipjs.ZipReader(new zipjs.Uint8ArrayReader(new Uint8Array(zip)), {
    checkSignature: true,
    // Some programs write a file's two headers differently. Its checksum still has to be right.
    strictness: "tolerant",
  });
  const entries: zipjs.Entry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (entries.push(entry) > EDITION_LIMITS.files) break;
  }
  return entries;
}

export async function filesInZip(zip: Uint8Array): Promise<UnreadFile[]> {
  const entries = await entriesOf(zip).catch(refuseZip);
  if (entries.length > EDITION_LIMITS.files) {
    throw new Refusal(`The zip is past the limit of ${EDITION_LIMITS.files} files.`);
  }
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      path: entry.filename,
      size: entry.uncompressedSize,
      bytes: () => entry.getData(new zipjs.Uint8ArrayWriter()).catch(refuseZip),
    }));
}

/** At `level` 0, nothing is compressed. */
export async function zipOf(files: EditionFiles, level?: 0): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new zipjs.ZipWriter(new zipjs.Uint8ArrayWriter(), { dataDescriptor: false, level });
  for (const [name, text] of Object.entries(files)) {
    if (isPictureFile(name))
      await writer.add(name, new zipjs.Uint8ArrayReader(pictureFrom(text).bytes), { level: 0 });
    else await writer.add(name, new zipjs.TextReader(text));
  }
  return writer.close();
}
