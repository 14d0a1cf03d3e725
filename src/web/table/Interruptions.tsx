import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import { useLinks } from "../lobby/use-links.ts";
import * as common from "../text/common.ts";
import * as lobby from "../text/lobby.tsx";
import * as text from "../text/table.tsx";
import styles from "./Interruptions.module.css";
import { type LogSource, useLines } from "./Log.tsx";
import { NextGame } from "./NextGame.tsx";
import { isAway, pausingToken } from "./seat-status.ts";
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
  const { frame, seats, sendOrToast, mayLead } = device;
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
      {mayLead && <Button onClick={() => sendOrToast({ type: "resume" })}>{text.goOnWithoutWaiting}</Button>}
    </>
  );
}

/** With a `reason` the table paused itself, and the game may be beyond playing on. */
function Pause({ device, reason }: { device: DeviceSeats; reason: string | undefined }): ReactNode {
  const token = pausingToken(device) ?? (device.mayLead ? device.bestToken : undefined);
  return (
    <>
      <h2>{common.paused}</h2>
      {reason && <p role="alert">{reason}</p>}
      {token && (
        <Button
          look={reason ? undefined : "primary"}
          autoFocus
          data-resumes
          onClick={() => device.sendOrToast({ type: "resume" }, token)}
        >
          {text.playOn}
        </Button>
      )}
      {reason && <NextGame device={device} />}
    </>
  );
}

export function HaltOverlay({ device, ...source }: LogSource & { device: DeviceSeats }): ReactNode {
  const { table, status } = device.frame;
  const { halt } = table;
  if (halt === null || status === "over") return null;
  return (
    <div className={styles.overlay}>
      {halt.kind === "stopped" ? (
        <ReadyCheck device={device} ready={halt.ready} {...source} />
      ) : (
        <Pause device={device} reason={halt.reason} />
      )}
    </div>
  );
}
