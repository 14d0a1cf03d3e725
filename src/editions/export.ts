import { z } from "zod";
import type { EditionFiles, Game } from "../engine/game.ts";
import { MANIFEST } from "./manifest.ts";
import { forSpreadsheets } from "./sheet.ts";

export const SCHEMA_FILE = "edition.schema.json";

/** The JSON Schema of a game's `edition.yaml`. Draft 7 is the one that editors read best. */
export function manifestJsonSchema({ id, editionFormat }: Game): object {
  const schema = z.toJSONSchema(editionFormat.manifest, { io: "input", target: "draft-7" });
  return { title: `The ${MANIFEST} of a Gamenight edition of ${id}`, ...schema };
}

function forEditing(name: string, text: string): string {
  return name === MANIFEST
    ? `# yaml-language-server: $schema=${SCHEMA_FILE}\n${text}`
    : forSpreadsheets(text);
}

const HOW_PHRASES_GO = `Join phrases with "then", "and" or a semicolon. They happen from left to right.
N is a number, NAME is a name from ${MANIFEST}, and (s) may be left off.
Gamenight's docs/editions.md says what each one does.`;

function phraseList({ editionFormat }: Game): EditionFiles {
  const lists = Object.entries(editionFormat.phrases).map(([place, patterns]) =>
    [`${place}:`, ...patterns].join("\n  "),
  );
  return lists.length > 0 ? { "phrases.txt": `${[HOW_PHRASES_GO, ...lists].join("\n\n")}\n` } : {};
}

/** The built-in edition, as it is handed to someone who will edit it. */
export function exportedEdition(game: Game, builtIn: EditionFiles): EditionFiles {
  const files = Object.entries(builtIn).map(([name, text]) => [name, forEditing(name, text)] as const);
  return {
    ...Object.fromEntries(files),
    ...phraseList(game),
    [SCHEMA_FILE]: `${JSON.stringify(manifestJsonSchema(game), null, 2)}\n`,
  };
}
