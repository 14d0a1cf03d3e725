import { type ReactNode, useState } from "react";
import { isKind } from "../../protocol/roles.ts";
import { Button } from "../../widgets/Button.tsx";
import { NameForm } from "../lobby/NameForm.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/table.tsx";
import { type DeviceSeats, nameOf } from "./device-seats.ts";
import styles from "./Interruptions.module.css";
import { isAway, mayHandToBot } from "./seat-status.ts";

function StandInBanners({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, seats, sendOrToast } = device;
  const { table } = frame;
  const taken = seats.filter(({ seat }) => table.seats[seat]?.standIn && !table.resigned.includes(seat));
  return taken.map(({ seat, token }) => (
    <div key={seat} className={styles.banner} role="alert">
      {text.botPlaysFor(nameOf(frame, seat))}
      <Button look="primary" onClick={() => sendOrToast({ type: "take-back" }, token)}>
        {text.takeSeatBack}
      </Button>
    </div>
  ));
}

/** Shown while the game waits for someone who has been away for a while. */
function AwayBanner({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, presence, sendOrToast } = device;
  const seat = frame.waitingOn.find(
    (awaited) => presence.longAway.seats.includes(awaited) && isAway(device, awaited),
  );
  if (seat === undefined || frame.table.halt || !mayHandToBot(device, seat)) return null;
  return (
    <div className={styles.banner} role="status">
      {text.hasBeenAway(nameOf(frame, seat))}
      <Button onClick={() => sendOrToast({ type: "stand-in", seat })}>{text.handToBot}</Button>
    </div>
  );
}

function DesertedBanner({ device: { frame } }: { device: DeviceSeats }): ReactNode {
  const { seats, resigned, halt } = frame.table;
  const isDeserted = resigned.length > 0 && seats.every(({ bot }, seat) => bot || resigned.includes(seat));
  return (
    isDeserted &&
    !halt && (
      <div className={styles.banner} role="status">
        {text.botsAreFinishing}
      </div>
    )
  );
}

/** Tells someone who was invited, and has no seat, why they are watching and how to get one. */
function LatecomerBanner({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, tokens, people, seats, isScreen } = device;
  const [isNaming, setNaming] = useState(false);
  if (seats.length > 0 || isScreen || frame.table.next) return null;
  if (people.length > 0) {
    return (
      <div className={styles.banner} role="status">
        {text.inNextGame}
      </div>
    );
  }
  if (!tokens.some((token) => isKind(token, "invite"))) return null;
  return (
    <div className={styles.banner}>
      <span role="status">{text.startedWithoutYou}</span>
      <Button look="primary" onClick={() => setNaming(true)}>
        {text.joinNextGame}
      </Button>
      {isNaming && (
        <Dialog title={text.joinNextGame} onClose={() => setNaming(false)}>
          <NameForm device={device} waits />
        </Dialog>
      )}
    </div>
  );
}

/** What a device must be told about who is playing, and who is not. */
export function PeopleBanners({ device }: { device: DeviceSeats }): ReactNode {
  return (
    <>
      <LatecomerBanner device={device} />
      {device.frame.status === "playing" && (
        <>
          <StandInBanners device={device} />
          <AwayBanner device={device} />
          <DesertedBanner device={device} />
        </>
      )}
    </>
  );
}
