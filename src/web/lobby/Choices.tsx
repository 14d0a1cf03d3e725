import { type ReactNode, useId } from "react";
import type { OptionSpec, OptionValue } from "../../engine/options.ts";
import type { Tempo } from "../../protocol/messages.ts";
import { nameOf, type Sitting } from "../table/sitting.ts";
import styles from "./Choices.module.css";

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
        {choices.map((choice, place) => (
          <option key={place} value={place}>
            {choice.label}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </div>
  );
}

const TEMPOS: { value: Tempo; label: string }[] = [
  { value: "leisurely", label: "Leisurely" },
  { value: "brisk", label: "Brisk" },
  { value: "instant", label: "Instant" },
];

export function TempoChoice({ sitting: { frame, isHost, order } }: { sitting: Sitting }): ReactNode {
  const choose = (tempo: Tempo): void => order({ type: "configure", tempo });
  return (
    <Choice<Tempo>
      label="Bots and animations"
      choices={TEMPOS}
      value={frame.table.tempo}
      onChoose={isHost && choose}
    />
  );
}

const TIMERS = [
  { value: null, label: "None" },
  { value: 15, label: "15 seconds" },
  { value: 30, label: "30 seconds" },
  { value: 60, label: "1 minute" },
  { value: 180, label: "3 minutes" },
];

function GameOption({
  sitting,
  name,
  spec,
}: {
  sitting: Sitting;
  name: string;
  spec: OptionSpec;
}): ReactNode {
  const { frame, isHost, order } = sitting;
  const value = frame.table.options[name];
  const set = (chosen: OptionValue | OptionValue[]): void =>
    order({ type: "configure", options: { [name]: chosen } });
  if (!Array.isArray(value)) return <Choice {...spec} value={value} onChoose={isHost && set} />;
  const people = [...value.keys()].filter((seat) => {
    const { name: sitter, bot } = frame.table.seats[seat] ?? {};
    return sitter && !bot;
  });
  return people.map((seat) => (
    <Choice<OptionValue>
      key={seat}
      label={`${spec.label}: ${nameOf(frame, seat)}`}
      help={seat === people.at(-1) ? spec.help : undefined}
      choices={spec.choices}
      value={value[seat]}
      onChoose={isHost && ((chosen) => set(value.with(seat, chosen)))}
    />
  ));
}

export function TableChoices({ sitting }: { sitting: Sitting }): ReactNode {
  const { frame, game, isHost, order } = sitting;
  const { seats, turnSeconds, hints } = frame.table;
  const specs = Object.entries(game.options).filter(
    ([, spec]) => spec.playerCounts?.includes(seats.length) ?? true,
  );
  return (
    <>
      {specs.map(([name, spec]) => (
        <GameOption key={name} sitting={sitting} name={name} spec={spec} />
      ))}
      <TempoChoice sitting={sitting} />
      <Choice<boolean>
        label="Hints"
        choices={[
          { value: true, label: "Allowed" },
          { value: false, label: "Off" },
        ]}
        value={hints}
        onChoose={isHost && ((allowed) => order({ type: "configure", hints: allowed }))}
      />
      <Choice<number | null>
        label="Turn timer"
        help="When it runs out, a move is made for you. A game against the clock keeps its own."
        choices={TIMERS}
        value={turnSeconds}
        onChoose={isHost && ((seconds) => order({ type: "configure", turnSeconds: seconds }))}
      />
    </>
  );
}
