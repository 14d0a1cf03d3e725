import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import { recallName, rememberName } from "../remembered.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import styles from "./Lobby.module.css";

interface NameFormProps {
  device: DeviceSeats;
  /** The first open one, if left out. */
  seat?: Seat;
  /** They wait for a seat, because none is open or the game has started. */
  waits?: boolean;
}

/** Brings someone on this device to the table. */
export function NameForm({ device, seat, waits }: NameFormProps): ReactNode {
  const isFirst = device.people.length === 0;
  const [name, setName] = useState(isFirst ? (recallName() ?? "") : "");

  async function claim(): Promise<void> {
    const { token } = await device.send(waits ? { type: "wait", name } : { type: "claim", name, seat });
    if (token) device.changeTokens((held) => [...held, token]);
    if (isFirst) rememberName(name);
  }

  const { isPending, isSuccess, error, mutate } = useMutation({
    mutationFn: claim,
    onError: () => undefined,
  });
  return (
    <form
      className={styles.nameForm}
      onSubmit={(event) => {
        event.preventDefault();
        mutate();
      }}
    >
      <input
        aria-label={isFirst ? text.yourName : text.theirName}
        placeholder={isFirst ? text.yourName : text.theirName}
        autoFocus
        required
        dir="auto"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" look="primary" disabled={isPending || isSuccess}>
        {waits ? text.waitForSeat : text.sitDown}
      </Button>
      {error && <p role="alert">{error.message}</p>}
    </form>
  );
}
