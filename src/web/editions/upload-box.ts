import { zipOf } from "../../editions/zip.ts";
import type { EditionFiles } from "../../engine/game.ts";
import { api } from "../api.ts";

/** Hands a box to the service, and answers the id that a table takes. */
export async function uploadBox(game: string, files: EditionFiles): Promise<string> {
  const form = new FormData();
  form.append("file", new File([await zipOf(files)], "box.zip"));
  return (await api.uploadEdition(game, form)).id;
}
