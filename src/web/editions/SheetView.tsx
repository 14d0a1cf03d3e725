import { type ReactNode, useCallback, useMemo, useState } from "react";
import * as z from "zod/mini";
import { sheetRows, withRows } from "../../boxes/box-files.ts";
import { checkRow } from "../../boxes/row-check.ts";
import {
  draftOf,
  freeName,
  newDraft,
  type RowDraft,
  rowFor,
  summaryOf,
  withRow,
} from "../../boxes/row-draft.ts";
import type { EditionFiles } from "../../engine/game.ts";
import type { Cells, SheetForm } from "../../engine/sheet-forms.ts";
import { Button } from "../../widgets/Button.tsx";
import { FieldProblems } from "../../widgets/editor/settings.tsx";
import { forget, recall, remember } from "../../widgets/storage.ts";
import { Icon } from "../parts/Icon.tsx";
import { toast } from "../parts/toast.ts";
import * as text from "../text/editions.ts";
import type { OpenBox } from "./open-box.ts";
import { RowDialog } from "./RowDialog.tsx";
import styles from "./SheetView.module.css";

const cells = z.record(z.string(), z.string());
const storedDraft = z.object({ cells, words: cells });

interface RowEditorProps {
  box: OpenBox;
  form: SheetForm;
  rows: Cells[];
  /** The number of rows, for a new one. */
  index: number;
  /** The row that was saved just before this one. */
  saved: Cells | undefined;
  onSaved: (row: Cells | null) => void;
}

function RowEditor({ box, form, rows, index, saved, onSaved }: RowEditorProps): ReactNode {
  const { editor, names } = box;
  const { game } = editor;
  const row = rows[index];
  // A new row that was being typed outlasts a reload and a slip of the finger.
  const key = `box-row.${game.id}.${form.file}`;
  const check = useCallback(
    (draft: RowDraft, files: EditionFiles) => {
      const others = rows.toSpliced(index, 1);
      const { row: made, twin } = rowFor(form, names, draft, others);
      return checkRow(
        game,
        files,
        form.file,
        others.filter((_, place) => place !== twin),
        made,
      );
    },
    [game, form, names, rows, index],
  );

  function write(next: Cells[], files = box.files, goOnFrom: Cells | null = null): void {
    if (!row) forget(key);
    box.change(withRows(game.id, files, form.file, next));
    onSaved(goOnFrom);
  }

  const save = (goesOn: boolean) => (draft: RowDraft, files: EditionFiles) => {
    const made = rowFor(form, names, draft, rows).row;
    write(withRow(form, names, rows, index, draft), files, goesOn ? made : null);
    if (!row && !goesOn) toast(text.savedRow(made.name));
  };
  return (
    <RowDialog
      box={box}
      form={form}
      title={row ? (row.name ?? form.title) : form.add}
      start={row ? draftOf(form, names, row) : (recall(key, storedDraft) ?? newDraft(form, saved))}
      check={check}
      note={saved && text.savedRow(saved.name, countsOf(box, form)[0])}
      onType={
        row ? undefined : ({ cells, words }) => remember(key, { words, cells: { ...cells, picture: "" } })
      }
      saves={[
        { label: text.save, onSave: save(false) },
        ...(row ? [] : [{ label: text.saveAndNext, onSave: save(true) }]),
      ]}
      onClose={() => onSaved(null)}
    >
      {row && (
        <>
          <Button
            onClick={() =>
              write(
                rows.toSpliced(index + 1, 0, { ...row, ...(row.name && { name: freeName(row.name, rows) }) }),
              )
            }
          >
            {text.copy}
          </Button>
          <Button onClick={() => write(rows.toSpliced(index, 1))}>{text.remove}</Button>
        </>
      )}
    </RowDialog>
  );
}

function countsOf({ counts }: OpenBox, { file }: SheetForm): string[] {
  return counts.filter((count) => count.file === file).map(text.countAgainstBox);
}

export function SheetView({ box, form }: { box: OpenBox; form: SheetForm }): ReactNode {
  const { editor, files, names } = box;
  const { rows, numbers } = useMemo(() => sheetRows(editor.game.id, files, form.file), [editor, files, form]);
  const summaries = useMemo(() => rows.map((row) => summaryOf(form, names, row)), [form, names, rows]);
  /** Each `round` has a dialog of its own. Without an `index`, it is for a new row. */
  const [editing, setEditing] = useState<{ round: number; index?: number; saved?: Cells } | null>(null);
  const problemsWhere = (isIt: (row: number) => boolean): string[] =>
    box.problems
      .filter(({ file, row = 0 }) => file === form.file && isIt(row))
      .map(({ message, suggestion }) => `${message} ${suggestion}`);

  return (
    <>
      <div className={styles.top}>
        <p>{countsOf(box, form).join(" ")}</p>
        <Button look="primary" onClick={() => setEditing({ round: 0 })}>
          <Icon name="plus" /> {form.add}
        </Button>
      </div>
      {rows.length > 0 && <FieldProblems problems={problemsWhere((row) => !numbers.includes(row))} />}
      <ul className={styles.rows} aria-label={form.title}>
        {rows.map((row, index) => (
          <li key={index}>
            <button type="button" onClick={() => setEditing({ round: 0, index })}>
              <b>
                <bdi>{row.name}</bdi> {form.countHeading && <i>×{row[form.countHeading]}</i>}
              </b>{" "}
              <span>{summaries[index]}</span>
              {problemsWhere((number) => number === numbers[index]).map((problem, place) => (
                <em key={place}> {problem}</em>
              ))}
            </button>
          </li>
        ))}
      </ul>
      {editing && (
        <RowEditor
          key={editing.round}
          {...{ box, form, rows }}
          index={editing.index ?? rows.length}
          saved={editing.saved}
          onSaved={(saved) => setEditing(saved && { round: editing.round + 1, saved })}
        />
      )}
    </>
  );
}
