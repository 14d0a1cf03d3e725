import { type ReactNode, useState } from "react";
import type { Seat } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import { recallName, rememberName } from "../remembered.ts";
import { toastOnFailure } from "../parts/toast.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import styles from "./Lobby.module.css";

interface NameFormProps {
  device: DeviceSeats;
  /** The first open one, if left out. */
  seat?: Seat;
  onSeated?: () => void;
}

/** Seats someone on this device. */
export function NameForm({ device, seat, onSeated }: NameFormProps): ReactNode {
  const isFirst = device.seats.length === 0;
  const [name, setName] = useState(isFirst ? (recallName() ?? "") : "");
  const [isBusy, setBusy] = useState(false);

  async function claim(): Promise<void> {
    const { token } = await device.send({ type: "claim", name, seat });
    if (token) device.changeTokens((held) => [...held, token]);
    if (isFirst) rememberName(name);
    onSeated?.();
  }

  return (
    <form
      className={styles.nameForm}
      onSubmit={(event) => {
        event.preventDefault();
        setBusy(true);
        toastOnFailure(
          claim().catch((fault: unknown) => {
            setBusy(false);
            throw fault;
          }),
        );
      }}
    >
      <input
        aria-label={isFirst ? "Your name" : "Their name"}
        placeholder={isFirst ? "Your name" : "Their name"}
        autoFocus
        required
        dir="auto"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" look="primary" disabled={isBusy}>
        Sit down
      </Button>
    </form>
  );
}
