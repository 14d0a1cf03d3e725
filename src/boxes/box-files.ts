// Changes to the files of a box. Files stay its only form, so whatever the editor does can be done in a spreadsheet too.
import { z } from "zod";
import { bundledEdition } from "../editions/bundled-editions.ts";
import { LATEST_FORMAT, MANIFEST, ManifestText, withSetting } from "../editions/manifest.ts";
import { isPictureFile, pictureFile, withoutPictures } from "../editions/pictures.ts";
import { type Rows, rowsOf, sheetOf } from "../editions/sheet-rows.ts";
import { headingsOf } from "../editions/sheet.ts";
import type { EditionFiles } from "../engine/game.ts";
import type { Cells, SheetForm } from "../engine/sheet-forms.ts";
import { CARRIED_OUT } from "../engine/vocabulary.ts";
import type { Box } from "../protocol/boxes.ts";

const UNDO_STEPS = 30;

export function settingsOf(files: EditionFiles): Record<string, unknown> | undefined {
  return z.record(z.string(), z.unknown()).safeParse(new ManifestText(files[MANIFEST] ?? "").value).data;
}

export function withSettings(files: EditionFiles, settings: Record<string, unknown>): EditionFiles {
  return Object.entries(settings).reduce((changed, [key, value]) => withSetting(changed, key, value), files);
}

function headingsIn(game: string, file: string): string[] {
  return headingsOf(bundledEdition(game)[file] ?? "");
}

export function sheetRows(game: string, files: EditionFiles, file: string): Rows {
  return rowsOf(files[file] ?? "", headingsIn(game, file));
}

/** An edition that uses nothing new is written as format 1, which older versions open. */
function inOldestFormat(game: string, files: EditionFiles): EditionFiles {
  const sheets = Object.keys(bundledEdition(game)).filter((file) => file !== MANIFEST);
  const usesNew = (row: Cells): boolean =>
    pictureFile(row.picture?.toLowerCase() ?? "") in files ||
    Object.values(row).some((cell) => cell.toLowerCase().includes(CARRIED_OUT));
  const format = sheets.some((file) => sheetRows(game, files, file).rows.some(usesNew)) ? LATEST_FORMAT : 1;
  const settings = settingsOf(files);
  return settings && Number(settings.format) !== format ? withSetting(files, "format", format) : files;
}

export function withRows(game: string, files: EditionFiles, file: string, rows: Cells[]): EditionFiles {
  return inOldestFormat(game, { ...files, [file]: sheetOf(rows, headingsIn(game, file)) });
}

export function startingFiles(game: string, name: string, emptied: SheetForm[]): EditionFiles {
  const named = withSetting(bundledEdition(game), "name", name);
  return emptied.reduce((files, { file }) => withRows(game, files, file, []), named);
}

/** With the pictures that these texts, or any that Undo can bring back, might name. */
function withTexts(box: Box, texts: EditionFiles, earlier: EditionFiles[], pictures: EditionFiles): Box {
  const written = [texts, ...earlier].flatMap((files) =>
    Object.values(files).map((text) => text.toLowerCase()),
  );
  const isNamed = (file: string): boolean =>
    written.some((text) => text.includes(file.slice(pictureFile("").length)));
  const kept = Object.entries(pictures).filter(([file]) => isPictureFile(file) && isNamed(file));
  const { name } = settingsOf(texts) ?? {};
  const files = { ...texts, ...Object.fromEntries(kept) };
  return { ...box, name: typeof name === "string" ? name : box.name, changedAt: Date.now(), files, earlier };
}

export function changedBox(box: Box, files: EditionFiles): Box {
  const earlier = [...box.earlier, withoutPictures(box.files)].slice(-UNDO_STEPS);
  return withTexts(box, withoutPictures(files), earlier, { ...box.files, ...files });
}

export function undoneBox(box: Box): Box {
  const texts = box.earlier.at(-1);
  return texts ? withTexts(box, texts, box.earlier.slice(0, -1), box.files) : box;
}

export function newBox(id: string, game: string, files: EditionFiles): Box {
  const box: Box = { format: 1, id, game, name: "?", changedAt: 0, files, earlier: [] };
  return withTexts(box, withoutPictures(files), [], files);
}
