import { z } from "zod";
import type { EditionFiles, Game } from "../engine/game.ts";
import { MANIFEST } from "./manifest.ts";
import { forSpreadsheets, headingsOf } from "./sheet.ts";

export const PHRASES_FILE = "phrases.txt";
export const SCHEMA_FILE = "edition.schema.json";

/** The JSON Schema of a game's `edition.yaml`. Draft 7 is the one that editors read best. */
export function manifestJsonSchema({ id, editionFormat }: Game): object {
  const schema = z.toJSONSchema(editionFormat.manifest, { io: "input", target: "draft-7" });
  return { title: `The ${MANIFEST} of a Gamenight edition of ${id}`, ...schema };
}

const SCHEMA_COMMENT = `# yaml-language-server: $schema=${SCHEMA_FILE}\n`;

function forEditing(name: string, text: string, builtIn: EditionFiles): string {
  if (name === MANIFEST) return text.includes(SCHEMA_COMMENT) ? text : SCHEMA_COMMENT + text;
  const sheet = builtIn[name];
  return sheet === undefined ? text : forSpreadsheets(text, headingsOf(sheet));
}

const HOW_PHRASES_GO = `Join phrases with "then", "and" or a semicolon. They happen from left to right.
N is a number, NAME is a name from ${MANIFEST}, and (s) may be left off.
Gamenight's docs/editions.md says what each one does.`;

function phraseList({ editionFormat }: Game): EditionFiles {
  const lists = Object.entries(editionFormat.phrases).map(([place, patterns]) =>
    [`${place}:`, ...patterns].join("\n  "),
  );
  return lists.length > 0 ? { [PHRASES_FILE]: `${[HOW_PHRASES_GO, ...lists].join("\n\n")}\n` } : {};
}

/** An edition, as it is handed to someone who will edit it. */
export function exportedEdition(game: Game, builtIn: EditionFiles, own = builtIn): EditionFiles {
  const files = Object.entries(own).map(([name, text]) => [name, forEditing(name, text, builtIn)] as const);
  return {
    ...Object.fromEntries(files),
    ...phraseList(game),
    [SCHEMA_FILE]: `${JSON.stringify(manifestJsonSchema(game), null, 2)}\n`,
  };
}
