import type { Wording } from "./suggestions.ts";

/** A file that someone chose, or one sheet of their workbook. */
export interface GivenFile {
  /** As they know it. */
  path: string;
  /** Its `plainName`. */
  name: string;
  /** Files of one zip or folder share a number. A later upload has a higher one. */
  upload: number;
  /** Whether it was chosen by itself or is named as an edition's files are, rather than lying among them. */
  isMeant: boolean;
  content:
    | { kind: "text"; text: string; encoding: string }
    | { kind: "picture"; stored: string }
    | ({ kind: "unusable" } & Wording);
}

/** Some of these are known only so that they can be refused for what they are. */
export const PICTURE_NAME = /\.(jpe?g|png|webp|gif|svg|heic|avif)$/i;

/** What macOS and office programs leave beside a person's files. */
export function isSystemFile(path: string): boolean {
  return /(^|[\\/])(__MACOSX[\\/]|\.[^.\\/]|~\$|(Thumbs\.db|desktop\.ini)$)/.test(path);
}

export function isNamedAsEditionFile(path: string): boolean {
  return /\.(ya?ml|csv|tsv|vtt)(\.txt)?$/i.test(path) && !isSystemFile(path);
}

/** "Box/Figures.TSV", a browser's "figures (1).csv" and Notepad's "figures.csv.txt" are all "figures.csv". */
export function plainName(path: string): string {
  const name = path
    .replace(/^.*[\\/]/s, "")
    .toLowerCase()
    .normalize();
  if (PICTURE_NAME.test(name)) return name;
  return name
    .replace(/(\.\w+)\.txt$/, "$1")
    .replace(/ ?\(\d+\)(?=\.\w+$)/, "")
    .replace(/\.yml$/, ".yaml")
    .replace(/\.tsv$/, ".csv");
}
