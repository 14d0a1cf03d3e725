import type { ReactNode } from "react";
import type { Seat } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import { Portrait } from "../../widgets/Portrait.tsx";
import { PortraitChoice } from "../lobby/PortraitChoice.tsx";
import type { SharedLink } from "../lobby/Sharing.tsx";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/table.tsx";
import { nameOf, type DeviceSeats } from "./device-seats.ts";
import { mayHandToBot, seatStatus } from "./seat-status.ts";
import styles from "./TableMenu.module.css";

interface PeopleProps {
  device: DeviceSeats;
  colourOf: (seat: Seat) => string;
  onShare: (shared: SharedLink) => void;
}

function SeatControls({ device, seat, onShare }: Omit<PeopleProps, "colourOf"> & { seat: Seat }): ReactNode {
  const { frame, seats, isHost, send, sendOrToast } = device;
  const name = nameOf(frame, seat);
  const own = seats.find((held) => held.seat === seat);
  if (own) {
    return (
      <Button onClick={() => onShare({ kind: "seat", name, token: own.token })}>{text.moveDevice}</Button>
    );
  }
  if (frame.table.seats[seat]?.bot) return null;

  async function reissue(): Promise<void> {
    const { token } = await send({ type: "reissue", seat });
    if (token) onShare({ kind: "seat", name, token });
  }

  return (
    <>
      {frame.status === "playing" && mayHandToBot(device, seat) && (
        <Button onClick={() => sendOrToast({ type: "stand-in", seat })}>{text.handToBot}</Button>
      )}
      {isHost && (
        <ConfirmButton
          label={text.newLink}
          question={text.newLinkQuestion}
          onYes={() => toastOnFailure(reissue())}
        />
      )}
    </>
  );
}

export function People({ device, colourOf, onShare }: PeopleProps): ReactNode {
  const { frame, presence } = device;
  const waiting = frame.table.people.filter(({ seat, hasLeft }) => seat === null && !hasLeft);
  function portraitOf(seat: Seat): ReactNode {
    const person = device.people.find((own) => own.seat === seat);
    return person && <PortraitChoice device={device} person={person} />;
  }
  return (
    <ul className={styles.people} aria-label={text.players}>
      {frame.table.seats.map(({ name, portrait }, seat) => (
        <li key={seat}>
          {portraitOf(seat) ?? <Portrait portrait={portrait} colour={colourOf(seat)} />}
          <span>
            <bdi>{name}</bdi>
            <small>{seatStatus(device, seat)}</small>
          </span>
          <SeatControls device={device} seat={seat} onShare={onShare} />
        </li>
      ))}
      {waiting.length > 0 && <li>{text.waitingForSeats(waiting.map(({ name }) => name))}</li>}
      {presence.spectators > 0 && <li>{text.spectators(presence.spectators)}</li>}
    </ul>
  );
}
