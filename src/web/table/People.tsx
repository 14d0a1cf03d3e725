import type { ReactNode } from "react";
import type { Seat } from "../../engine/game.ts";
import { count } from "../../engine/words.ts";
import { Button } from "../../widgets/Button.tsx";
import type { Shared } from "../lobby/Sharing.tsx";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Icon } from "../parts/Icon.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import { nameOf, type DeviceSeats } from "./device-seats.ts";
import styles from "./TableMenu.module.css";

export function seatStatus({ frame: { table }, presence, seats }: DeviceSeats, seat: Seat): string {
  const { bot, standIn } = table.seats[seat] ?? {};
  if (table.resigned.includes(seat)) return "resigned";
  if (bot) return `${bot} bot`;
  if (standIn) return "a bot is playing";
  if (seats.some((held) => held.seat === seat)) return "on this device";
  return presence.seats.includes(seat) ? "connected" : "away";
}

interface PeopleProps {
  device: DeviceSeats;
  colourOf: (seat: Seat) => string;
  onShare: (shared: Shared) => void;
}

function SeatControls({ device, seat, onShare }: Omit<PeopleProps, "colourOf"> & { seat: Seat }): ReactNode {
  const { frame, seats, isHost, send, sendOrToast } = device;
  const name = nameOf(frame, seat);
  const own = seats.find((held) => held.seat === seat);
  if (own) {
    return (
      <Button onClick={() => onShare({ kind: "seat", name, token: own.token })}>
        Move to another device
      </Button>
    );
  }
  if (!isHost || frame.table.seats[seat]?.bot) return null;

  async function reissue(): Promise<void> {
    const { token } = await send({ type: "reissue", seat });
    if (token) onShare({ kind: "seat", name, token });
  }

  return (
    <>
      {frame.status === "playing" && seatStatus(device, seat) === "away" && (
        <Button onClick={() => sendOrToast({ type: "stand-in", seat })}>Hand to a bot</Button>
      )}
      <ConfirmButton
        label="New link"
        question="The old link will stop working. Go on?"
        onYes={() => toastOnFailure(reissue())}
      />
    </>
  );
}

export function People({ device, colourOf, onShare }: PeopleProps): ReactNode {
  const { frame, presence } = device;
  return (
    <ul className={styles.people} aria-label="Players">
      {frame.table.seats.map(({ name, bot }, seat) => (
        <li key={seat} style={{ "--seat": colourOf(seat) }}>
          <Icon name={bot ? "bot" : "person"} />
          <span>
            <bdi>{name}</bdi>
            <small>{seatStatus(device, seat)}</small>
          </span>
          <SeatControls device={device} seat={seat} onShare={onShare} />
        </li>
      ))}
      {presence.spectators > 0 && <li>{count(presence.spectators, "spectator")}</li>}
    </ul>
  );
}
