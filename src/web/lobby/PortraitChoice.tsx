import { type ReactNode, useState } from "react";
import { type PersonPortrait, PORTRAITS } from "../../engine/portraits.ts";
import { Portrait } from "../../widgets/Portrait.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import type { DeviceSeats, HeldPerson } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import styles from "./PortraitChoice.module.css";

/** The portrait of someone on this device, as a button that lets them pick another. */
export function PortraitChoice({ device, person }: { device: DeviceSeats; person: HeldPerson }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const others = device.frame.table.people.filter(({ id, hasLeft }) => id !== person.id && !hasLeft);

  function choose(portrait: PersonPortrait): void {
    device.sendOrToast({ type: "portrait", portrait }, person.token);
    setOpen(false);
  }

  return (
    <>
      <button
        type="button"
        className={styles.own}
        aria-label={text.portraitOf(person.name)}
        onClick={() => setOpen(true)}
      >
        <Portrait portrait={person.portrait} />
      </button>
      {isOpen && (
        <Dialog title={text.portraitOf(person.name)} onClose={() => setOpen(false)}>
          <div className={styles.choices}>
            {PORTRAITS.map((portrait) => (
              <button
                key={portrait}
                type="button"
                aria-label={text.PORTRAIT_NAMES[portrait]}
                aria-pressed={portrait === person.portrait}
                disabled={others.some((other) => other.portrait === portrait)}
                onClick={() => choose(portrait)}
              >
                <Portrait portrait={portrait} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
