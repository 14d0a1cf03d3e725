import { type ReactNode, useCallback, useMemo, useRef, useState } from "react";
import { cueSheetOf, type Mark, marksIn } from "../../boxes/marks.ts";
import { draftOf, type RowDraft, rowFor, summaryOf } from "../../boxes/row-draft.ts";
import { readDraft } from "../../editions/check.ts";
import type { EditionFiles } from "../../engine/game.ts";
import type { Cells } from "../../engine/sheet-forms.ts";
import { Button } from "../../widgets/Button.tsx";
import type { TapeEditor } from "../../widgets/editor/editor.ts";
import { FieldProblems } from "../../widgets/editor/settings.tsx";
import { ownVideo } from "../../widgets/own-video.ts";
import { useSignal } from "../../widgets/signal.ts";
import { VideoButton } from "../../widgets/VideoButton.tsx";
import * as text from "../text/editions.ts";
import { LateCues } from "./LateCues.tsx";
import type { OpenBox } from "./open-box.ts";
import { RawFile } from "./RawFile.tsx";
import { RowDialog } from "./RowDialog.tsx";
import styles from "./TapeView.module.css";
import { Timeline } from "./Timeline.tsx";

const NUDGE = 500;

interface TapeProps {
  box: OpenBox;
  tape: TapeEditor;
}

interface MarkDialogProps extends TapeProps {
  marks: Mark[];
  mark: Mark;
  onSave: (cells: Cells) => void;
  onClose: () => void;
}

function MarkDialog({
  box,
  tape: { form, isOrder },
  marks,
  mark,
  onSave,
  onClose,
}: MarkDialogProps): ReactNode {
  const { editor, names } = box;
  const check = useCallback(
    (draft: RowDraft, files: EditionFiles) => {
      const cueSheet = cueSheetOf(
        marks.map((each) => (each === mark ? { ...mark, cells: rowFor(form, names, draft, []).row } : each)),
      );
      const row = marksIn(cueSheet, isOrder)?.[marks.indexOf(mark)]?.row;
      const { problems } = readDraft(editor.game, { ...files, [form.file]: cueSheet });
      return { problems: problems.filter((problem) => problem.file === form.file && problem.row === row) };
    },
    [editor, form, isOrder, names, marks, mark],
  );
  return (
    <RowDialog
      {...{ box, form, check, onClose }}
      title={text.markAt(mark.at)}
      start={draftOf(form, names, mark.cells)}
      saves={[{ label: text.save, onSave: (draft) => onSave(rowFor(form, names, draft, []).row) }]}
    />
  );
}

function Marker({ box, tape, marks }: TapeProps & { marks: Mark[] }): ReactNode {
  const { form } = tape;
  const picked = useSignal(ownVideo);
  const video = useRef<HTMLVideoElement>(null);
  const [now, setNow] = useState(0);
  const [selected, select] = useState<number | null>(null);
  const [isChanging, setChanging] = useState(false);
  const mark = marks[selected ?? -1];
  const length = (picked?.seconds ?? Infinity) * 1000;
  const labels = useMemo(
    () => marks.map(({ cells }) => summaryOf(form, box.names, cells)),
    [form, box.names, marks],
  );
  const problemsWhere = (isIt: (row: number) => boolean): string[] =>
    box.problems
      .filter(({ file, row = 0 }) => file === form.file && isIt(row))
      .map(({ message, suggestion }) => `${message} ${suggestion}`);

  /** Writes the marks, and selects `kept`. Without any, the box has no tape of its own. */
  function write(others: Mark[], kept?: Mark): void {
    const all = (kept ? [...others, kept] : others).toSorted((a, b) => a.at - b.at);
    const rest = Object.entries(box.files).filter(([file]) => file !== form.file);
    box.change(Object.fromEntries(all.length > 0 ? [...rest, [form.file, cueSheetOf(all)]] : rest));
    select(kept ? all.indexOf(kept) : null);
  }

  function showFrom(time: number): void {
    if (video.current) video.current.currentTime = time / 1000;
    else setNow(time);
  }

  const others = marks.filter((each) => each !== mark);
  function nudge(from: Mark, by: number): void {
    const at = Math.max(0, from.at + by);
    write(others, { ...from, at });
    if (video.current?.paused ?? true) showFrom(at);
  }

  return (
    <div className={styles.marker}>
      {picked ? (
        <video
          ref={video}
          src={picked.url}
          aria-label={picked.name}
          controls
          playsInline
          onTimeUpdate={({ currentTarget }) => setNow(currentTarget.currentTime * 1000)}
        />
      ) : (
        <div className={styles.noVideo}>
          <p>{text.markHelp}</p>
          <VideoButton label={text.chooseVideo} />
        </div>
      )}
      <div className={styles.taps} role="group" aria-label={text.markButtons}>
        {tape.buttons(box.names).map(({ label, cells }) => (
          <Button
            key={label}
            disabled={!picked}
            onClick={() => write(marks, { at: (video.current?.currentTime ?? 0) * 1000, cells })}
          >
            {label}
          </Button>
        ))}
      </div>
      <div className={styles.below}>
        <Timeline
          marks={marks.map(({ at, row }, index) => ({
            at,
            label: labels[index] ?? "",
            isWrong: at >= length || problemsWhere((number) => number === row).length > 0,
          }))}
          length={Number.isFinite(length) ? length : 0}
          now={now}
          selected={selected}
          onSelect={(index) => {
            select(index);
            showFrom(marks[index]?.at ?? 0);
          }}
        />
        {mark && (
          <div className={styles.tools} role="group" aria-label={text.markAt(mark.at)}>
            <p role="status">
              <b>{text.clock(mark.at)}</b> {labels[selected ?? 0]}
            </p>
            <Button data-repeats onClick={() => nudge(mark, -NUDGE)}>
              {text.earlier}
            </Button>
            <Button data-repeats onClick={() => nudge(mark, NUDGE)}>
              {text.later}
            </Button>
            <Button
              onClick={() => {
                video.current?.pause();
                setChanging(true);
              }}
            >
              {text.change}
            </Button>
            <Button onClick={() => write(others)}>{text.remove}</Button>
          </div>
        )}
        <FieldProblems
          problems={problemsWhere((row) => row === mark?.row || marks.every((each) => each.row !== row))}
        />
        <LateCues box={box} tape={tape} />
      </div>
      {mark && isChanging && (
        <MarkDialog
          {...{ box, tape, marks, mark }}
          onSave={(cells) => {
            write(others, { ...mark, cells });
            setChanging(false);
          }}
          onClose={() => setChanging(false)}
        />
      )}
    </div>
  );
}

/** Writes the cue sheet by taps while its video plays. */
export function TapeView({ box, tape }: TapeProps): ReactNode {
  const cueSheet = box.files[tape.form.file];
  const marks = useMemo(() => marksIn(cueSheet, tape.isOrder), [cueSheet, tape]);
  return marks ? <Marker box={box} tape={tape} marks={marks} /> : <RawFile box={box} file={tape.form.file} />;
}
