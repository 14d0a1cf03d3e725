// The controls that a game's board editor is made of.
import clsx from "clsx";
import { type ReactNode, useId, useState } from "react";
import type { Named } from "../../engine/vocabulary.ts";
import { Button } from "../Button.tsx";
import { EDITOR } from "../text.ts";
import styles from "./editor.module.css";
import type { BoardEditorProps, Settings } from "./editor.ts";
import { Stepper } from "./Stepper.tsx";

export function FieldProblems({ problems, id }: { problems: string[]; id?: string }): ReactNode {
  return (
    <div id={id} className={styles.problems} aria-live="polite">
      {problems.map((problem, index) => (
        <p key={index}>{problem}</p>
      ))}
    </div>
  );
}

interface SettingGroupProps {
  title: string;
  problems: string[];
  /** It takes the page's whole width. */
  isWide?: boolean;
  children: ReactNode;
}

export function SettingGroup({ title, problems, isWide, children }: SettingGroupProps): ReactNode {
  return (
    <section className={clsx(styles.group, isWide && styles.wide)} aria-label={title}>
      <h2>{title}</h2>
      {children}
      <FieldProblems problems={problems} />
    </section>
  );
}

/** Controls side by side. With `removal`, a button takes away what they are about. */
export function SettingRow({
  removal,
  children,
}: {
  removal?: Changing<void> & { what: string };
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.row}>
      {children}
      {removal && (
        <Button
          look="quiet"
          className={styles.remove}
          aria-label={EDITOR.remove(removal.what)}
          disabled={removal.box.whyNot(removal.to()) !== undefined}
          onClick={() => removal.box.change(removal.to())}
        >
          ×
        </Button>
      )}
    </div>
  );
}

interface Changing<Value> {
  box: Pick<BoardEditorProps, "change" | "whyNot">;
  /** The settings that a new value would change. */
  to: (value: Value) => Settings;
}

type SettingProps<Value> = Changing<Value> & { label: string; value: Value };

export function AddButton({ box, to, label }: Changing<void> & { label: string }): ReactNode {
  return (
    <Button data-repeats disabled={box.whyNot(to()) !== undefined} onClick={() => box.change(to())}>
      {label}
    </Button>
  );
}

/** It is checked as it is typed, and kept when it is left. */
export function TextSetting({
  box,
  to,
  label,
  value,
  type = "text",
}: SettingProps<string> & { type?: "text" | "color" }): ReactNode {
  const [id, problemId] = [useId(), useId()];
  const [typed, setTyped] = useState<{ over: string; text: string } | null>(null);
  const text = typed?.over === value ? typed.text : value;
  const problem = text === value ? undefined : box.whyNot(to(text.trim()));
  function keep(): void {
    if (problem !== undefined) return;
    if (text.trim() !== value) box.change(to(text.trim()));
    setTyped(null);
  }
  return (
    <div className={type === "color" ? styles.colour : styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type={type}
        dir="auto"
        value={text}
        aria-invalid={problem !== undefined}
        aria-describedby={problemId}
        onChange={({ target }) => setTyped({ over: value, text: target.value })}
        onBlur={keep}
        onKeyDown={({ key }) => key === "Enter" && keep()}
      />
      <FieldProblems id={problemId} problems={problem === undefined ? [] : [problem]} />
    </div>
  );
}

export function NumberSetting({ box, to, label, value }: SettingProps<number>): ReactNode {
  return (
    <Stepper
      label={label}
      value={value}
      isAllowed={(number) => box.whyNot(to(number)) === undefined}
      onChange={(number) => box.change(to(number))}
    />
  );
}

/** A list that is longer or shorter. */
export function resized<Item>(items: Item[], length: number, added: Item): Item[] {
  return Array.from({ length }, (_, index) => items[index] ?? added);
}

interface FacesProps extends SettingProps<string[]> {
  /** The label of how many there are, unless that is fixed. */
  countLabel?: string;
  choices: (Named & { colour?: string })[];
}

/** A die's faces or a wall's slots. A touch on one offers what it can be. */
export function Faces({ box, to, label, value: faces, countLabel, choices }: FacesProps): ReactNode {
  return (
    <>
      <div className={styles.faces}>
        {faces.map((face, index) => {
          const shown = choices.find(({ id }) => id.toLowerCase() === face.toLowerCase());
          return (
            <span key={index} className={styles.face} style={{ "--tint": shown?.colour }}>
              <span aria-hidden>{shown?.label ?? face}</span>
              <select
                aria-label={EDITOR.nth(label, index + 1)}
                value={shown?.id ?? face}
                onChange={({ target }) => box.change(to(faces.with(index, target.value)))}
              >
                {!shown && <option>{face}</option>}
                {choices.map((choice) => (
                  <option key={choice.id} value={choice.id}>
                    {choice.label}
                  </option>
                ))}
              </select>
            </span>
          );
        })}
      </div>
      {countLabel && (
        <NumberSetting
          box={box}
          label={countLabel}
          value={faces.length}
          to={(length) => to(resized(faces, length, choices[0]?.id ?? ""))}
        />
      )}
    </>
  );
}
