import { type ReactNode, useId } from "react";
import { Button } from "../Button.tsx";
import { EDITOR } from "../text.ts";
import styles from "./editor.module.css";

interface StepperProps {
  label: string;
  value: number;
  isAllowed: (value: number) => boolean;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, isAllowed, onChange }: StepperProps): ReactNode {
  const id = useId();
  const button = (by: number, name: string, sign: string): ReactNode => (
    <Button
      data-repeats
      aria-label={name}
      disabled={!isAllowed(value + by)}
      onClick={() => onChange(value + by)}
    >
      {sign}
    </Button>
  );
  return (
    <div className={styles.stepper} role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {button(-1, EDITOR.fewer(label), "−")}
      <output>{value}</output>
      {button(1, EDITOR.more(label), "+")}
    </div>
  );
}
