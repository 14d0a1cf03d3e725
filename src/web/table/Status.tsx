import type { ReactNode } from "react";
import type { Seat } from "../../engine/game.ts";
import { allOf } from "../../engine/words.ts";
import { Button } from "../../widgets/Button.tsx";
import type { ScreenClock } from "../../widgets/screen.ts";
import type { Displayed } from "./playback.ts";
import { awaitedSeats, nameOf, type DeviceSeats } from "./device-seats.ts";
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

function awaited({ frame, presence, seats, isScreen }: DeviceSeats, waitingOn: Seat[]): string {
  if (frame.table.halt) return frame.table.halt.kind === "paused" ? "Paused" : "Stopped";
  if (seats.length === 1 && seats.some(({ seat }) => waitingOn.includes(seat))) return "Your turn";
  const names = waitingOn.map((seat) => {
    const { bot, standIn } = frame.table.seats[seat] ?? {};
    const isAway = !bot && !standIn && !presence.seats.includes(seat);
    return nameOf(frame, seat) + (isAway ? " (away)" : "");
  });
  const turn = names.length > 0 ? [`${allOf(names)} to play`] : [];
  return [...(seats.length === 0 && !isScreen ? ["Watching"] : []), ...turn].join(" · ");
}

function Timer({ at, clock }: { at: number; clock: ScreenClock }): ReactNode {
  const seconds = useSeconds(() => at - clock.now());
  if (seconds > TIMER_SHOWS_AT) return null;
  return (
    <span
      role="timer"
      aria-label="Time left for this move"
      className={seconds <= 10 ? styles.urgent : styles.timer}
    >
      {seconds}s
    </span>
  );
}

export function Status({ device, displayed, clock, onResult }: StatusProps): ReactNode {
  const { frame, primary, seats } = device;
  if (displayed.outcome && primary.isOnline) {
    return (
      <Button look="quiet" onClick={onResult}>
        Result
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
        {primary.isOnline ? awaited(device, waitingOn) : "Reconnecting…"}
      </span>
      {deadline && clock.running && <Timer at={deadline.at} clock={clock} />}
    </div>
  );
}
