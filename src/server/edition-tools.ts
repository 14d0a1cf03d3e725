import { checkEdition, gameOf, renamedIfEdited } from "../editions/check.ts";
import { exportedEdition, manifestJsonSchema } from "../editions/export.ts";
import { builtInEdition } from "../editions/folder.ts";
import { filesInForm, unzipEdition, zipOf } from "../editions/archive.ts";
import { GAMES } from "../games/index.ts";
import type { EditionTools } from "../service/service.ts";

/** On Node, with the built-in editions in the package's folder. */
export const editionTools: EditionTools = {
  builtIn: (game) => builtInEdition(game.id),
  zip: (game) => zipOf(exportedEdition(game)),
  manifestSchema: manifestJsonSchema,
  async unpack({ bytes, contentType }) {
    const body = Buffer.from(bytes);
    return contentType?.startsWith("multipart/") ? filesInForm(body, contentType) : unzipEdition(body);
  },
  gameOf: (files) => gameOf(files, GAMES),
  check(game, files, mayBorrow) {
    const checked = checkEdition(game, files, { mayBorrow });
    return { ...checked, files: renamedIfEdited(game, checked) };
  },
};
