import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import type { ScreenClock } from "../../widgets/screen.ts";
import * as common from "../text/common.ts";
import * as text from "../text/table.tsx";
import type { Displayed } from "./playback.ts";
import { awaitedSeats, type DeviceSeats } from "./device-seats.ts";
import { turnStatus } from "./seat-status.ts";
import styles from "./Status.module.css";
import { useSeconds } from "./use-seconds.ts";

/** A longer timer is not worth a glance. */
const TIMER_SHOWS_AT = 60;

interface StatusProps {
  device: DeviceSeats;
  displayed: Displayed;
  clock: ScreenClock;
  onResult: () => void;
}

function Timer({ at, clock }: { at: number; clock: ScreenClock }): ReactNode {
  const seconds = useSeconds(() => at - clock.now());
  if (seconds > TIMER_SHOWS_AT) return null;
  return (
    <span role="timer" aria-label={text.timeLeft} className={seconds <= 10 ? styles.urgent : styles.timer}>
      {text.secondsLeft(seconds)}
    </span>
  );
}

export function Status({ device, displayed, clock, onResult }: StatusProps): ReactNode {
  const { frame, primary, seats } = device;
  if (displayed.outcome && primary.isOnline) {
    return (
      <Button look="quiet" onClick={onResult}>
        {text.result}
      </Button>
    );
  }
  const isOwn = (seat: number): boolean => seats.some((held) => held.seat === seat);
  const waitingOn = awaitedSeats(device, displayed);
  const soonest = frame.deadlines.toSorted((a, b) => a.at - b.at);
  const deadline = soonest.find(({ seat }) => isOwn(seat)) ?? soonest[0];
  const look = !primary.isOnline ? styles.urgent : waitingOn.some(isOwn) ? styles.own : undefined;
  return (
    <div className={styles.status}>
      <span role="status" className={look}>
        {primary.isOnline ? turnStatus(device, waitingOn) : common.reconnecting}
      </span>
      {deadline && clock.running && <Timer at={deadline.at} clock={clock} />}
    </div>
  );
}
