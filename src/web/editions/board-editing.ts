import { sheetRows, withRows, withSettings } from "../../boxes/box-files.ts";
import { MANIFEST } from "../../editions/manifest.ts";
import { suggestFix } from "../../editions/suggestions.ts";
import type { BoardEditorProps } from "../../widgets/editor/editor.ts";
import type { OpenBox } from "./open-box.ts";

/** The means to change a box's settings. `null` while they do not fit the game's schema. */
export function boardEditingOf({
  editor: { game },
  files,
  settings,
  problems,
  change,
}: OpenBox): BoardEditorProps | null {
  const schema = game.editionFormat.manifest;
  if (!settings || !schema.safeParse(settings).success) return null;
  return {
    settings,
    rowsOf: (file) => sheetRows(game.id, files, file).rows,
    change(changed, sheets = {}) {
      const withSheets = Object.entries(sheets).reduce(
        (all, [file, rows]) => withRows(game.id, all, file, rows),
        files,
      );
      change(withSettings(withSheets, changed));
    },
    whyNot: (changed) =>
      schema.safeParse({ ...settings, ...changed }, { error: suggestFix }).error?.issues[0]?.message,
    problemsAt: (...keys) =>
      problems
        .filter(({ file, column }) =>
          keys.some((key) => (file === MANIFEST ? `${column}.`.startsWith(`${key}.`) : key === file)),
        )
        .map(({ message, suggestion }) => `${message} ${suggestion}`),
  };
}
