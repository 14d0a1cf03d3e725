import { type ReactNode, useId } from "react";
import type { Named } from "../../engine/vocabulary.ts";
import { EDITOR } from "../text.ts";
import styles from "./editor.module.css";

interface SelectProps {
  label: string;
  choices: Named[];
  /** The label of choosing nothing, if that is allowed. */
  none?: string;
  value: string;
  onChoose: (value: string) => void;
}

/** A value that is none of the choices is shown as it is, so that it is not changed unseen. */
export function Select({ label, choices, none, value, onChoose }: SelectProps): ReactNode {
  const id = useId();
  const isStray = value !== "" && choices.every((choice) => choice.id !== value);
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChoose(target.value)}>
        {(none !== undefined || value === "") && <option value="">{none ?? EDITOR.choose}</option>}
        {isStray && <option>{value}</option>}
        {choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
