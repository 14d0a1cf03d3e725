import { useEffect, useEffectEvent } from "react";
import { playSound } from "../../../../widgets/sound.ts";
import { BREATH, pulse } from "../sounds.ts";

/** A bass pulse that climbs and quickens as the tape runs out, with the lord's breathing over it. */
export function useMusic(progress: number, playing: boolean): void {
  const playBeat = useEffectEvent((beat: number): number => {
    playSound(pulse(beat, progress));
    if (beat % 16 === 0) playSound(BREATH);
    return 900 - 640 * progress ** 2;
  });
  useEffect(() => {
    if (!playing) return;
    let timer = setTimeout(() => playNextStep(0));
    function playNextStep(beat: number): void {
      timer = setTimeout(() => playNextStep(beat + 1), playBeat(beat));
    }
    return () => clearTimeout(timer);
  }, [playing]);
}
