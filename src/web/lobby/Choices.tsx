import type { ReactNode } from "react";
import { houseRulesOn, type OptionSpec, type OptionValue } from "../../engine/options.ts";
import type { Tempo } from "../../protocol/messages.ts";
import { Choice } from "../parts/Choice.tsx";
import { nameOf, type DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import styles from "./Lobby.module.css";

const TEMPOS: { value: Tempo; label: string }[] = [
  { value: "leisurely", label: text.leisurely },
  { value: "brisk", label: text.brisk },
  { value: "instant", label: text.instant },
];

export function TempoChoice({ device: { frame, mayLead, sendOrToast } }: { device: DeviceSeats }): ReactNode {
  const choose = (tempo: Tempo): void => sendOrToast({ type: "configure", tempo });
  return (
    <Choice<Tempo>
      label={text.tempo}
      choices={TEMPOS}
      value={frame.table.tempo}
      onChoose={mayLead && choose}
    />
  );
}

const TIMERS = [
  { value: null, label: text.noTimer },
  { value: 15, label: text.seconds(15) },
  { value: 30, label: text.seconds(30) },
  { value: 60, label: text.minutes(1) },
  { value: 180, label: text.minutes(3) },
];

function GameOption({
  device,
  name,
  spec,
}: {
  device: DeviceSeats;
  name: string;
  spec: OptionSpec;
}): ReactNode {
  const { frame, mayLead, sendOrToast } = device;
  const value = frame.table.options[name];
  const set = (chosen: OptionValue | OptionValue[]): void =>
    sendOrToast({ type: "configure", options: { [name]: chosen } });
  if (!Array.isArray(value)) return <Choice {...spec} value={value} onChoose={mayLead && set} />;
  const people = [...value.keys()].filter((seat) => {
    const { name: occupant, bot } = frame.table.seats[seat] ?? {};
    return occupant && !bot;
  });
  return people.map((seat) => (
    <Choice<OptionValue>
      key={seat}
      label={text.optionFor(spec.label, nameOf(frame, seat))}
      help={seat === people.at(-1) ? spec.help : undefined}
      choices={spec.choices}
      value={value[seat]}
      onChoose={mayLead && ((chosen) => set(value.with(seat, chosen)))}
    />
  ));
}

function GameOptions({ device, houseRules }: { device: DeviceSeats; houseRules: boolean }): ReactNode {
  const players = device.frame.table.seats.length;
  return Object.entries(device.game.options)
    .filter(
      ([, spec]) => Boolean(spec.houseRule) === houseRules && (spec.playerCounts?.includes(players) ?? true),
    )
    .map(([name, spec]) => <GameOption key={name} device={device} name={name} spec={spec} />);
}

/** The labels of the house rules that are on. */
export function houseRulesAt({ game, frame }: DeviceSeats): string[] {
  return houseRulesOn(game.options, frame.table.options);
}

export function TableChoices({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, mayLead, sendOrToast } = device;
  const { turnSeconds, hints } = frame.table;
  const houseRules = houseRulesAt(device);
  return (
    <>
      <GameOptions device={device} houseRules={false} />
      <TempoChoice device={device} />
      <Choice<boolean>
        label={text.hints}
        choices={[
          { value: true, label: text.hintsAllowed },
          { value: false, label: text.hintsOff },
        ]}
        value={hints}
        onChoose={mayLead && ((allowed) => sendOrToast({ type: "configure", hints: allowed }))}
      />
      <Choice<number | null>
        label={text.turnTimer}
        help={text.turnTimerHelp}
        choices={TIMERS}
        value={turnSeconds}
        onChoose={mayLead && ((seconds) => sendOrToast({ type: "configure", turnSeconds: seconds }))}
      />
      <details className={styles.houseRules}>
        <summary>{text.houseRules(houseRules)}</summary>
        <small>{text.houseRulesHelp}</small>
        <GameOptions device={device} houseRules />
      </details>
    </>
  );
}
