import clsx from "clsx";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useDeferredValue, useId, useMemo, useState } from "react";
import type { RowCheck } from "../../boxes/row-check.ts";
import { fieldsOf, type RowDraft, withCell } from "../../boxes/row-draft.ts";
import { pictureFile } from "../../editions/pictures.ts";
import type { EditionFiles } from "../../engine/game.ts";
import type { Field, SheetForm } from "../../engine/sheet-forms.ts";
import type { Names } from "../../engine/vocabulary.ts";
import { Boundary } from "../../widgets/Boundary.tsx";
import { Button } from "../../widgets/Button.tsx";
import { Select } from "../../widgets/editor/Select.tsx";
import { FieldProblems } from "../../widgets/editor/settings.tsx";
import { Stepper } from "../../widgets/editor/Stepper.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { screenQuery } from "../queries.ts";
import * as text from "../text/editions.ts";
import { BoxPictures } from "./BoxPictures.tsx";
import { EffectInput } from "./EffectInput.tsx";
import type { OpenBox } from "./open-box.ts";
import { type Photo, PhotoField } from "./PhotoField.tsx";
import styles from "./RowDialog.module.css";

interface FieldInputProps {
  form: SheetForm;
  field: Field;
  names: Names;
  draft: RowDraft;
  problems: string[];
  onChange: (draft: RowDraft) => void;
}

function FieldInput({ form, field, ...props }: FieldInputProps): ReactNode {
  const { names, draft, problems, onChange } = props;
  const id = useId();
  if (field.control === "effect") return <EffectInput field={field} {...props} />;
  const { heading, label } = field;
  const cell = draft.cells[heading] ?? "";
  const set = (value: string): void => onChange(withCell(form, draft, heading, value));
  return (
    <div className={styles.field}>
      {field.control === "choice" && (
        <Select
          label={label}
          none={field.none}
          choices={typeof field.choices === "string" ? (names[field.choices] ?? []) : field.choices}
          value={cell.toLowerCase()}
          onChoose={set}
        />
      )}
      {field.control === "number" && (
        <Stepper
          label={label}
          value={Number(cell) || 0}
          isAllowed={(value) => value >= field.least}
          onChange={(value) => set(String(Math.round(value)))}
        />
      )}
      {field.control === "text" && (
        <>
          <label htmlFor={id}>{label}</label>
          <input
            id={id}
            dir="auto"
            value={cell}
            aria-invalid={problems.length > 0}
            onChange={({ target }) => set(target.value)}
          />
        </>
      )}
      <FieldProblems problems={problems} />
    </div>
  );
}

const headingsOf = (field: Field): string[] => [
  field.heading,
  ...(field.control === "effect" && field.words ? [field.words.heading] : []),
];

interface RowDialogProps {
  box: OpenBox;
  form: SheetForm;
  title: string;
  start: RowDraft;
  /** It must stay the same function while what it checks against does. `files` are the box's, with any new photo. */
  check: (draft: RowDraft, files: EditionFiles) => RowCheck;
  /** Said above the fields. */
  note?: string;
  onType?: (draft: RowDraft) => void;
  saves: { label: string; onSave: (draft: RowDraft, files: EditionFiles) => void }[];
  /** More buttons. */
  children?: ReactNode;
  onClose: () => void;
}

/** One card, mission, line or mark, checked and drawn as it is typed. One with problems can be kept, to be mended later. */
export function RowDialog({
  box,
  form,
  title,
  start,
  check,
  note,
  onType,
  saves,
  children,
  onClose,
}: RowDialogProps): ReactNode {
  const { editor, names } = box;
  const { data: screen } = useQuery(screenQuery(editor.game.id));
  const [draft, setDraft] = useState(start);
  const [photo, setPhoto] = useState<Photo | null>(null);
  const [isWarned, setWarned] = useState(false);
  const files = useMemo(
    () => (photo ? { ...box.files, [pictureFile(photo.name)]: photo.stored } : box.files),
    [box.files, photo],
  );
  const settled = useDeferredValue(draft);
  const { problems, edition } = useMemo(() => check(settled, files), [check, settled, files]);
  const fields = fieldsOf(form, draft.cells);

  function change(next: RowDraft): void {
    setDraft(next);
    onType?.(next);
  }

  /** An empty field is not complained of until saving has been tried. */
  function problemsOf(field: Field | undefined): string[] {
    const isEmpty = field && !draft.cells[field.heading] && !draft.words[field.heading];
    return problems
      .filter(({ column = "" }) => fields.find((each) => headingsOf(each).includes(column)) === field)
      .filter(() => isWarned || !isEmpty)
      .map(({ message, suggestion }) => `${message} ${suggestion}`);
  }

  const footer = saves.map(({ label, onSave }, index) => (
    <Button
      key={label}
      look={index === saves.length - 1 ? "primary" : "plain"}
      onClick={() =>
        isWarned || check(draft, files).problems.length === 0 ? onSave(draft, files) : setWarned(true)
      }
    >
      {label}
    </Button>
  ));
  const warning = isWarned && problems.length > 0 && (
    <p role="alert" className={styles.warning}>
      {text.saveAnyway}
    </p>
  );
  return (
    <Dialog
      title={title}
      size="wide"
      onClose={onClose}
      footer={
        <>
          {warning}
          {footer}
        </>
      }
    >
      <div className={styles.columns}>
        <div className={styles.fields}>
          {note && (
            <p role="status" className={styles.note}>
              {note}
            </p>
          )}
          {fields.map((field) => (
            <FieldInput
              key={field.label}
              {...{ form, field, names, draft }}
              problems={problemsOf(field)}
              onChange={change}
            />
          ))}
          {form.hasPictures && (
            <PhotoField
              hasPhoto={Boolean(draft.cells.picture)}
              onPhoto={(taken) => {
                setPhoto(taken);
                change(withCell(form, draft, "picture", taken?.name ?? ""));
              }}
            />
          )}
          <FieldProblems problems={problemsOf(undefined)} />
          {children && <div className={styles.buttons}>{children}</div>}
        </div>
        {edition && (
          <div className={clsx(styles.drawn, screen?.theme)} role="group" aria-label={text.asItWillLook}>
            <Boundary retryOn={settled} fallback={null}>
              <BoxPictures files={files}>
                <editor.LastRow file={form.file} pieces={editor.piecesOf(edition)} />
              </BoxPictures>
            </Boundary>
          </div>
        )}
      </div>
    </Dialog>
  );
}
