import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { EditionFiles } from "../engine/game.ts";

/** The same folder whether this runs from the source or from the bundle. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("gamenight/package.json"));

export function readEditionFolder(folder: string): EditionFiles {
  const names = readdirSync(folder).filter((name) => /\.(yaml|csv)$/.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function builtInEdition(game: string): EditionFiles {
  return readEditionFolder(join(PACKAGE_ROOT, "editions", game));
}
