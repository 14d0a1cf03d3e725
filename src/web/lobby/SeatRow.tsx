import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { BotLevel, Seat } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import { Button } from "../../widgets/Button.tsx";
import { Portrait } from "../../widgets/Portrait.tsx";
import { rememberName } from "../remembered.ts";
import { Icon } from "../parts/Icon.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import { isAway, seatStatus } from "../table/seat-status.ts";
import { type HeldSeat, nameOf, type DeviceSeats } from "../table/device-seats.ts";
import * as common from "../text/common.ts";
import * as text from "../text/lobby.tsx";
import { LeaveButton } from "./LeaveButton.tsx";
import styles from "./Lobby.module.css";
import { NameForm } from "./NameForm.tsx";
import { PortraitChoice } from "./PortraitChoice.tsx";
import { SeatChoice } from "./SeatChoice.tsx";

interface SeatProps {
  device: DeviceSeats;
  seat: Seat;
}

function PersonControls({ device, seat }: SeatProps): ReactNode {
  const person = device.frame.table.people.find((candidate) => candidate.seat === seat);
  return person && <SeatChoice device={device} person={person} />;
}

function OwnSeat({ device, held }: { device: DeviceSeats; held: HeldSeat }): ReactNode {
  const { frame, seats, send } = device;
  const name = nameOf(frame, held.seat);

  async function rename(given: string): Promise<void> {
    if (given === name) return;
    await send({ type: "rename", name: given }, held.token);
    if (held === seats[0]) rememberName(given);
  }

  return (
    <>
      <input
        key={name}
        aria-label={text.nameInSeat(held.seat)}
        dir="auto"
        defaultValue={name}
        onBlur={({ target }) => toastOnFailure(rename(target.value))}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && toastOnFailure(rename(currentTarget.value))}
      />
      <small className={styles.ownStatus}>{text.onThisDevice}</small>
      <PersonControls device={device} seat={held.seat} />
      <LeaveButton device={device} token={held.token} label={text.giveUpSeat(held.seat)} />
    </>
  );
}

function OpenSeat({ device, seat }: SeatProps): ReactNode {
  const { isHost, isScreen, bestToken, seats, game, frame, sendOrToast } = device;
  const [isNaming, setNaming] = useState(false);
  if (isNaming) {
    return (
      <>
        <NameForm device={device} seat={seat} />
        <IconButton icon="close" label={common.cancel} onClick={() => setNaming(false)} />
      </>
    );
  }
  return (
    <>
      <span>{text.open}</span>
      {bestToken && !isScreen && (
        <Button onClick={() => setNaming(true)}>{seats.length > 0 ? text.addSomeone : text.takeSeat}</Button>
      )}
      {isHost && (
        <Button onClick={() => sendOrToast({ type: "set-seat", seat, bot: "medium" })}>{text.addBot}</Button>
      )}
      {isHost && frame.table.seats.length > Math.min(...game.playerCounts) && (
        <IconButton
          icon="close"
          label={text.removeSeat(seat)}
          onClick={() => sendOrToast({ type: "remove-seat", seat })}
        />
      )}
    </>
  );
}

function OtherSeat({ device, seat }: SeatProps): ReactNode {
  const { frame, game, isHost, sendOrToast } = device;
  const { bot } = at(frame.table.seats, seat);
  const name = nameOf(frame, seat);
  const isReady = frame.table.people.some((person) => person.seat === seat && person.isReady);
  const set = (level: BotLevel | null): void => sendOrToast({ type: "set-seat", seat, bot: level });
  return (
    <>
      <span>
        <bdi>{name}</bdi>
      </span>
      {bot && isHost ? (
        <select
          aria-label={text.strengthOf(name)}
          value={bot}
          onChange={({ target }) => set(at(game.bots, target.selectedIndex))}
        >
          {game.bots.map((level) => (
            <option key={level} value={level}>
              {text.botLevel(level)}
            </option>
          ))}
        </select>
      ) : (
        <small>{isReady && !isAway(device, seat) ? text.isReady : seatStatus(device, seat)}</small>
      )}
      <PersonControls device={device} seat={seat} />
      {isHost && <IconButton icon="close" label={text.removePlayer(name)} onClick={() => set(null)} />}
    </>
  );
}

export function SeatRow({ device, seat }: SeatProps): ReactNode {
  const { name, portrait } = at(device.frame.table.seats, seat);
  const person = device.people.find((own) => own.seat === seat);
  const held = device.seats.find((own) => own.seat === seat);
  return (
    <li className={clsx(styles.seat, name === null && styles.open)}>
      {name === null && <Icon name="person" />}
      {person ? <PortraitChoice device={device} person={person} /> : <Portrait portrait={portrait} />}
      {name === null && <OpenSeat device={device} seat={seat} />}
      {name !== null &&
        (held ? <OwnSeat device={device} held={held} /> : <OtherSeat device={device} seat={seat} />)}
    </li>
  );
}
