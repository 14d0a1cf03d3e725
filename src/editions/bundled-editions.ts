import { nameOnlyEdition } from "./manifest.ts";
import type { EditionFiles } from "../engine/game.ts";

const TEXTS = import.meta.glob<string>("../../editions/*/*.{yaml,csv,vtt}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A game's built-in edition, from the files that the build has put into the script. */
export function bundledEdition(game: string): EditionFiles {
  const folder = `../../editions/${game}/`;
  const files = Object.entries(TEXTS)
    .filter(([path]) => path.startsWith(folder))
    .map(([path, text]) => [path.slice(folder.length), text] as const);
  return files.length > 0 ? Object.fromEntries(files.sort()) : nameOnlyEdition(game);
}
