import { useMemo } from "react";
import { settingsOf } from "../../boxes/box-files.ts";
import { type CheckedEdition, checkedEdition, readDraft } from "../../editions/check.ts";
import type { Problem } from "../../editions/problems.ts";
import type { EditionFiles, PrintedCount } from "../../engine/game.ts";
import type { Names } from "../../engine/vocabulary.ts";
import type { GameEditor, Settings } from "../../widgets/editor/editor.ts";

/** The box that is being edited, and what the checks make of it. */
export interface OpenBox {
  editor: GameEditor;
  files: EditionFiles;
  change: (files: EditionFiles) => void;
  /** `undefined` while `edition.yaml` is not YAML. */
  settings: Settings | undefined;
  names: Names;
  problems: Problem[];
  /** These leave out the rows that cannot be read. */
  counts: PrintedCount[];
  /** `null` while there are problems. */
  playable: CheckedEdition | null;
}

export function useOpenBox(editor: GameEditor, files: EditionFiles, change: OpenBox["change"]): OpenBox {
  const checked = useMemo(() => {
    const { game } = editor;
    const { edition, problems } = readDraft(game, files);
    const settings = settingsOf(files);
    return {
      settings,
      names: editor.namesIn(settings),
      problems,
      counts: edition ? game.editionFormat.printedCounts(edition) : [],
      playable: edition && problems.length === 0 ? checkedEdition(game, files, edition) : null,
    };
  }, [editor, files]);
  return { editor, files, change, ...checked };
}
