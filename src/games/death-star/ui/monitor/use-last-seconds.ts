import { useEffect } from "react";
import { playSound } from "../../../../widgets/sound.ts";
import { lastSecondSound } from "../sounds.ts";

const COUNTED_FROM = 10;

/** Counts the last real seconds of a running tape, with a beat for each. `left` is in milliseconds. */
export function useLastSeconds(left: number | null, aloud: boolean): number | null {
  const second = left !== null && left > 0 && left <= COUNTED_FROM * 1000 ? Math.ceil(left / 1000) : null;
  useEffect(() => {
    if (second !== null && aloud) playSound(lastSecondSound(second));
  }, [second, aloud]);
  return second;
}
