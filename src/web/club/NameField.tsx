import type { ReactNode } from "react";
import styles from "./Forms.module.css";

interface NameFieldProps {
  label: string;
  name: string;
  onRename: (name: string) => void;
}

/** The name is changed on Enter, or on leaving the field. */
export function NameField({ label, name, onRename }: NameFieldProps): ReactNode {
  const rename = (given: string): void => {
    if (given !== name) onRename(given);
  };
  return (
    <label className={styles.field}>
      {label}
      <input
        dir="auto"
        defaultValue={name}
        onBlur={({ target }) => rename(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && rename(currentTarget.value)}
      />
    </label>
  );
}
