import { useEffect, useState } from "react";
import { range } from "../../../../engine/lists.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import { playSound } from "../../../../widgets/sound.ts";
import type { Event } from "../../rules/state.ts";
import { CLASH, countSound } from "../sounds.ts";
import { BEATS_IN_COUNT } from "./staged-combat.ts";

/** A beat's share of the time for which the event is shown. What the count leaves is for the result. */
const BEAT_SHARE = 0.15;

/** How many beats of a combat's count have passed. It runs on timers, so it also counts with reduced motion. */
export function useCount(event: Shown<Event> | null, isAloud: boolean): number {
  const [counted, setCounted] = useState<{ event: Shown<Event>; beat: number } | null>(null);
  useEffect(() => {
    if (event?.type !== "duel-fought") return;
    const timers = range(BEATS_IN_COUNT + 1).map((beat) =>
      setTimeout(
        () => {
          setCounted({ event, beat });
          if (isAloud) playSound(beat < BEATS_IN_COUNT ? countSound(beat) : CLASH);
        },
        beat * event.showFor * BEAT_SHARE,
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, [event, isAloud]);
  return counted?.event === event ? counted.beat : 0;
}
