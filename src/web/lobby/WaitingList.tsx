import type { ReactNode } from "react";
import { Portrait } from "../../widgets/Portrait.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import { LeaveButton } from "./LeaveButton.tsx";
import styles from "./Lobby.module.css";
import { PortraitChoice } from "./PortraitChoice.tsx";
import { SeatChoice } from "./SeatChoice.tsx";

/** The people for whom the table has no seat yet. */
export function WaitingList({ device }: { device: DeviceSeats }): ReactNode {
  const waiting = device.frame.table.people.filter(({ seat, hasLeft }) => seat === null && !hasLeft);
  if (waiting.length === 0) return null;
  return (
    <>
      <h3 className={styles.waiting}>{text.waitingForSeat}</h3>
      <ul className={styles.seats} aria-label={text.waitingForSeat}>
        {waiting.map((person) => {
          const own = device.people.find(({ id }) => id === person.id);
          return (
            <li key={person.id} className={styles.seat}>
              {own ? (
                <PortraitChoice device={device} person={own} />
              ) : (
                <Portrait portrait={person.portrait} />
              )}
              <span>
                <bdi>{person.name}</bdi>
              </span>
              <SeatChoice device={device} person={person} />
              {own && <LeaveButton device={device} token={own.token} label={text.stopWaiting(person.name)} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}
