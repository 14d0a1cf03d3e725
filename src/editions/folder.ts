import { mkdirSync, readdirSync, readFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { EditionFiles } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { requireWithinLimit } from "./limits.ts";
import { nameOnlyEdition } from "./manifest.ts";
import { type GivenFile, isNamedAsEditionFile } from "./given-files.ts";
import { readFolder, readZip } from "./intake.ts";
import type { UnreadFile } from "./zip.ts";

/** The same folder whether this runs from the source or from the bundle. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("gamenight/package.json"));

/** For a folder of the project's own, whose files are known to be clean. */
export function readEditionFolder(folder: string): EditionFiles {
  const names = readdirSync(folder).filter(isNamedAsEditionFile);
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

function builtInFolder(game: string): string {
  return join(PACKAGE_ROOT, "editions", game);
}

export function hasEditions(game: string): boolean {
  return existsSync(builtInFolder(game));
}

/** Every table and record names an edition, so a game that has none gets one that is only a name. */
export function builtInEdition(game: string): EditionFiles {
  return hasEditions(game) ? readEditionFolder(builtInFolder(game)) : nameOnlyEdition(game);
}

/** Those in the folder itself, and in its `pictures`. Any other folder is only named. */
function filesIn(folder: string): UnreadFile[] {
  const pictures = statSync(join(folder, "pictures"), { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(join(folder, "pictures")).map((name) => `pictures/${name}`)
    : [];
  return [...readdirSync(folder), ...pictures].flatMap((path) => {
    const found = statSync(join(folder, path), { throwIfNoEntry: false });
    if (found?.isDirectory() && path !== "pictures")
      return { path: `${path}/`, size: 0, bytes: () => new Uint8Array() };
    return found?.isFile() ? { path, size: found.size, bytes: () => readFileSync(join(folder, path)) } : [];
  });
}

/** A person's edition, however it was saved: a folder, a zip, or any one file of the folder. */
export async function readEditionAt(path: string): Promise<GivenFile[]> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Refusal(`There is no folder or zip ${path}.`);
  if (found.isDirectory()) return readFolder(filesIn(path));
  if (isNamedAsEditionFile(path) || /\.xlsx$/i.test(path)) return readEditionAt(dirname(path));
  if (!found.isFile()) throw new Refusal(`${path} is neither a folder nor a zip.`);
  requireWithinLimit(found.size, path, "whole");
  return readZip(readFileSync(path));
}

/** Writes nothing if that would replace a file that differs. */
export function writeEditionFolder(folder: string, files: EditionFiles): void {
  const targets = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  const taken = targets.find(({ path, text }) => existsSync(path) && readFileSync(path, "utf8") !== text);
  if (taken) throw new Refusal(`${taken.path} exists, and exporting would replace it. Choose a new folder.`);
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of targets) writeFileSync(path, text);
}
