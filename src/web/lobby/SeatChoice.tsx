import { type ReactNode, useState } from "react";
import type { Seat } from "../../engine/game.ts";
import type { PersonInfo } from "../../protocol/messages.ts";
import { Button } from "../../widgets/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import styles from "./Lobby.module.css";

/** A button that moves a person to another seat, if this device may move them. */
export function SeatChoice({ device, person }: { device: DeviceSeats; person: PersonInfo }): ReactNode {
  const { frame, game, people, mayLead, sendOrToast } = device;
  const [isOpen, setOpen] = useState(false);
  const own = people.find(({ id }) => id === person.id);
  const choices = [...frame.table.seats.entries()].filter(
    ([seat, { bot }]) => seat !== person.seat && (mayLead || person.seat !== null || bot !== null),
  );
  if ((!mayLead && !own) || choices.length === 0) return null;

  function choose(seat: Seat): void {
    sendOrToast({ type: "sit", person: person.id, seat }, mayLead ? undefined : own?.token);
    setOpen(false);
  }

  function makeHost(): void {
    sendOrToast({ type: "make-host", person: person.id });
    setOpen(false);
  }

  function labelOf(seat: Seat, occupant: string | null): string {
    if (occupant === null) return text.toOpenSeat(seat);
    return person.seat === null ? text.inPlaceOf(seat, occupant) : text.swapWith(seat, occupant);
  }

  const notes = Object.values(game.options).filter(
    ({ explainsSeats, playerCounts }) =>
      explainsSeats && (playerCounts?.includes(frame.table.seats.length) ?? true),
  );
  return (
    <>
      <IconButton icon="swap" label={text.changeSeat(person.name)} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.changeSeat(person.name)} onClose={() => setOpen(false)}>
          <div className={styles.seatChoices}>
            {notes.map(({ label, help }) => (
              <small key={label}>{help}</small>
            ))}
            {choices.map(([seat, { name }]) => (
              <Button key={seat} onClick={() => choose(seat)}>
                {labelOf(seat, name)}
              </Button>
            ))}
            {device.isHost && !person.isHost && (
              <Button onClick={makeHost}>{text.makeHost(person.name)}</Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
