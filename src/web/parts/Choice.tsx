import { type ReactNode, useId } from "react";
import styles from "./Choice.module.css";

interface ChoiceProps<Value> {
  label: string;
  help?: string;
  choices: { value: Value; label: string }[];
  value: Value | undefined;
  /** Without it, the choice is only shown. */
  onChoose?: ((value: Value) => void) | false;
}

export function Choice<Value>({ label, help, choices, value, onChoose }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  const index = choices.findIndex((choice) => choice.value === value);
  if (!onChoose) {
    return (
      <div className={styles.choice}>
        <span>{label}</span>
        <strong>{choices[index]?.label}</strong>
      </div>
    );
  }
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={index}
        onChange={({ target }) => {
          const chosen = choices[target.selectedIndex];
          if (chosen) onChoose(chosen.value);
        }}
      >
        {choices.map((choice, position) => (
          <option key={position} value={position}>
            {choice.label}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </div>
  );
}

interface SwitchProps {
  label: string;
  help: string;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
}

export function Switch({ label, help, isOn, onSwitch }: SwitchProps): ReactNode {
  const [id, helpId] = [useId(), useId()];
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      <small id={helpId}>{help}</small>
      <input
        id={id}
        type="checkbox"
        aria-describedby={helpId}
        checked={isOn}
        onChange={({ target }) => onSwitch(target.checked)}
      />
    </div>
  );
}

interface SliderProps {
  label: string;
  /** From 0 to 1. */
  value: number;
  onSlide: (value: number) => void;
}

export function Slider({ label, value, onSlide }: SliderProps): ReactNode {
  return (
    <label className={styles.choice}>
      {label}
      <input
        type="range"
        max={1}
        step={0.1}
        value={value}
        onChange={({ target }) => onSlide(target.valueAsNumber)}
      />
    </label>
  );
}
