import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import { useLinks } from "../lobby/use-links.ts";
import * as common from "../text/common.ts";
import * as lobby from "../text/lobby.tsx";
import * as text from "../text/table.tsx";
import styles from "./Interruptions.module.css";
import { type LogSource, useLines } from "./Log.tsx";
import { isAway } from "./seat-status.ts";
import { nameOf, type DeviceSeats } from "./device-seats.ts";
import { useSeconds } from "./use-seconds.ts";

const RECAP_LINES = 5;

export function Countdown({ device }: { device: DeviceSeats }): ReactNode {
  const { pulse } = device.primary;
  const seconds = useSeconds(() => (pulse ? pulse.receivedAt + pulse.clock.startsIn - performance.now() : 0));
  if (seconds === 0) return null;
  return (
    <div className={styles.countdown} role="timer" aria-label={text.clockStartsIn}>
      <span key={seconds}>{seconds}</span>
    </div>
  );
}

export function StandInBanner({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, seats, sendOrToast } = device;
  const taken = seats.filter(({ seat }) => frame.table.seats[seat]?.standIn && frame.status === "playing");
  return taken.map(({ seat, token }) => (
    <div key={seat} className={styles.banner} role="alert">
      {text.botPlaysFor(nameOf(frame, seat))}
      <Button look="primary" onClick={() => sendOrToast({ type: "take-back" }, token)}>
        {text.takeSeatBack}
      </Button>
    </div>
  ));
}

function OpenLanBanner({ device }: { device: DeviceSeats }): ReactNode {
  const links = useLinks(device);
  if (!links?.canOpenLan) return null;
  return (
    <div className={styles.banner}>
      {text.someoneAway}
      <Button onClick={links.openLan}>{lobby.openLan}</Button>
    </div>
  );
}

/** After a restart the server refuses the home network again, and only its own machine can let it back in. */
export function LanClosedBanner({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, isHost } = device;
  const isAnyoneAway = frame.table.seats.some((_, seat) => isAway(device, seat));
  return isHost && isAnyoneAway && frame.status === "playing" && <OpenLanBanner device={device} />;
}

function ReadyCheck({
  device,
  ready,
  ...source
}: LogSource & { device: DeviceSeats; ready: number[] }): ReactNode {
  const { frame, seats, sendOrToast, isHost } = device;
  const recap = useLines(source).filter(({ isNotice }) => !isNotice);
  const awaited = frame.table.seats.flatMap(({ bot, standIn }, seat) =>
    bot || standIn || ready.includes(seat) || frame.table.resigned.includes(seat) ? [] : [seat],
  );
  const own = seats.filter(({ seat }) => awaited.includes(seat));
  return (
    <>
      <h2>{text.stoppedForTonight}</h2>
      <p>{text.gameSaved}</p>
      <ul>
        {recap.slice(-RECAP_LINES).map((line) => (
          <li key={line.key}>{line.text}</li>
        ))}
      </ul>
      <p>{text.waitingFor(awaited.map((seat) => nameOf(frame, seat)))}</p>
      {own.length > 0 && (
        <Button
          look="primary"
          autoFocus
          data-resumes
          onClick={() => own.forEach(({ token }) => sendOrToast({ type: "ready" }, token))}
        >
          {text.ready}
        </Button>
      )}
      {isHost && <Button onClick={() => sendOrToast({ type: "resume" })}>{text.goOnWithoutWaiting}</Button>}
    </>
  );
}

export function HaltOverlay({ device, ...source }: LogSource & { device: DeviceSeats }): ReactNode {
  const { frame, isHost, seats, sendOrToast } = device;
  const { halt } = frame.table;
  if (halt === null || frame.status === "over") return null;
  return (
    <div className={styles.overlay}>
      {halt.kind === "stopped" ? (
        <ReadyCheck device={device} ready={halt.ready} {...source} />
      ) : (
        <>
          <h2>{common.paused}</h2>
          {(isHost || seats.length > 0) && (
            <Button look="primary" autoFocus data-resumes onClick={() => sendOrToast({ type: "resume" })}>
              {text.playOn}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
