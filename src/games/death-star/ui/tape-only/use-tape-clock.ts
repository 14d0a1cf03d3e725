import { useEffect, useEffectEvent, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { silence } from "../../../../widgets/sound.ts";
import { type StoredCue, loadTime, saveTime } from "./stored-tape.ts";

const TICK = 250;
/** A longer gap between two ticks, in milliseconds, means that the device slept without telling the page. */
const SLEEP = 3000;

interface TapeClock {
  /** In milliseconds from the start signal, as is `length`. */
  time: number;
  length: number;
  isPaused: boolean;
  /** Cues that went by while the device slept. */
  missed: StoredCue[];
  playFrom: (time: number) => void;
  pause: () => void;
  dismissMissed: () => void;
}

/** Runs a tape by the wall clock. It pauses when the page is hidden, as it is when a screen is locked. */
export function useTapeClock(tape: StoredCue[], startsNow: boolean): TapeClock {
  const length = at(tape, tape.length - 1).at;
  const [time, setTime] = useState(() => loadTime() ?? at(tape, 0).at);
  /** The wall time of the start signal, while the tape runs. */
  const [zero, setZero] = useState(() => (startsNow ? Date.now() - time : null));
  const [missed, setMissed] = useState<StoredCue[]>([]);
  const isRunning = zero !== null && time < length;

  function windTo(next: number): void {
    setTime(next);
    saveTime(next);
  }

  function pause(): void {
    setZero(null);
    silence();
  }

  const tick = useEffectEvent(() => {
    if (zero === null) return;
    const now = Math.min(length, Date.now() - zero);
    if (now - time > SLEEP) setMissed([...missed, ...tape.filter((cue) => cue.at > time && cue.at <= now)]);
    windTo(now);
  });
  const pauseIfHidden = useEffectEvent(() => document.hidden && pause());
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(tick, TICK);
    const onVisibility = (): void => void pauseIfHidden();
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [isRunning]);

  function playFrom(start: number): void {
    windTo(start);
    setZero(Date.now() - start);
  }

  return {
    time,
    length,
    isPaused: zero === null,
    missed,
    playFrom,
    pause,
    dismissMissed: () => setMissed([]),
  };
}
