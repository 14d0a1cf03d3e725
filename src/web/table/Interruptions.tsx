import type { ReactNode } from "react";
import { allOf } from "../../engine/words.ts";
import { Button } from "../../widgets/Button.tsx";
import { useLinks } from "../lobby/Sharing.tsx";
import styles from "./Interruptions.module.css";
import { type LogSource, useLines } from "./Log.tsx";
import { seatStatus } from "./People.tsx";
import { nameOf, type DeviceSeats } from "./device-seats.ts";
import { useSeconds } from "./use-seconds.ts";

const RECAP_LINES = 5;

export function Countdown({ device }: { device: DeviceSeats }): ReactNode {
  const { pulse } = device.primary;
  const seconds = useSeconds(() => (pulse ? pulse.receivedAt + pulse.clock.startsIn - performance.now() : 0));
  if (seconds === 0) return null;
  return (
    <div className={styles.countdown} role="timer" aria-label="The clock starts in">
      <span key={seconds}>{seconds}</span>
    </div>
  );
}

export function StandInBanner({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, seats, sendOrToast } = device;
  const taken = seats.filter(({ seat }) => frame.table.seats[seat]?.standIn && frame.status === "playing");
  return taken.map(({ seat, token }) => (
    <div key={seat} className={styles.banner} role="alert">
      A bot is playing for {nameOf(frame, seat)}.
      <Button look="primary" onClick={() => sendOrToast({ type: "take-back" }, token)}>
        Take my seat back
      </Button>
    </div>
  ));
}

function OpenLanBanner({ device }: { device: DeviceSeats }): ReactNode {
  const links = useLinks(device);
  if (!links?.canOpenLan) return null;
  return (
    <div className={styles.banner}>
      Someone is away.
      <Button onClick={links.openLan}>Let phones on this Wi-Fi join</Button>
    </div>
  );
}

/** After a restart the server refuses the home network again, and only its own machine can let it back in. */
export function LanClosedBanner({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, isHost } = device;
  const isAway = frame.table.seats.some((_, seat) => seatStatus(device, seat) === "away");
  return isHost && isAway && frame.status === "playing" && <OpenLanBanner device={device} />;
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
      <h2>Stopped for tonight</h2>
      <p>The game is saved. Where you left it:</p>
      <ul>
        {recap.slice(-RECAP_LINES).map(({ key, text }) => (
          <li key={key}>{text}</li>
        ))}
      </ul>
      <p>Waiting for {allOf(awaited.map((seat) => nameOf(frame, seat))) || "the host"}.</p>
      {own.length > 0 && (
        <Button
          look="primary"
          autoFocus
          data-resumes
          onClick={() => own.forEach(({ token }) => sendOrToast({ type: "ready" }, token))}
        >
          Ready to go on
        </Button>
      )}
      {isHost && <Button onClick={() => sendOrToast({ type: "resume" })}>Go on without waiting</Button>}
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
          <h2>Paused</h2>
          {(isHost || seats.length > 0) && (
            <Button look="primary" autoFocus data-resumes onClick={() => sendOrToast({ type: "resume" })}>
              Play on
            </Button>
          )}
        </>
      )}
    </div>
  );
}
