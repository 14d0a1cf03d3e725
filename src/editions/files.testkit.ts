import { checkEdition } from "./check.ts";
import { builtInEdition } from "./folder.ts";
import { readUploads } from "./intake.ts";

/** One pixel each. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);
export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><script>alert(1)</script></svg>';

/** Texts by their names, as if they had been read from a folder. */
export function given(files) {
  return Object.entries(files).map(([name, text]) => ({
    path: name,
    name,
    upload: 0,
    isMeant: true,
    content: { kind: "text", text, encoding: "utf-8" },
  }));
}

export const uploads = (files) => Object.entries(files).map(([name, content]) => new File([content], name));

/** Checks files that were chosen together, in this order, over the built-in edition. */
export async function checkChosen(game, files) {
  return checkEdition(game, await readUploads(uploads(files)), builtInEdition(game.id), { mayBorrow: true });
}
