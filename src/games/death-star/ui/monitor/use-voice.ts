import { useEffect, useEffectEvent, useState } from "react";
import { usePreferences } from "../../../../widgets/preferences.ts";
import { onSilence, playSound, useSoundStatus } from "../../../../widgets/sound.ts";
import { speakingTime } from "../../tape/cue.ts";
import { BREATH, pulse } from "../sounds.ts";
import { Speaker, type Spoken } from "./speaker.ts";

/** Reads a clock a few times a second while it runs. */
export function useNow(now: () => number, running: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => redraw((count) => count + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return now();
}

export interface Voice {
  /** It goes by the line's length, so that the lord moves alike with or without sound. */
  speaking: boolean;
  captions: "on" | "large" | "off";
}

/** Speaks each line as it arrives, if sound is on at that moment. */
export function useVoice(line: Spoken | null, aloud: boolean): Voice {
  const { volume, captions } = usePreferences();
  const isHeard = useSoundStatus() === "on" && aloud && volume > 0;
  const [speaker] = useState(() => (window.speechSynthesis ? new Speaker(window.speechSynthesis) : null));
  const [isVoiced, setVoiced] = useState(false);
  const [talking, setTalking] = useState<Spoken | null>(null);
  const hear = useEffectEvent((spoken: Spoken) => {
    setTalking(spoken);
    setVoiced(false);
    if (isHeard) speaker?.say(spoken, volume, () => setVoiced(true));
  });

  useEffect(() => {
    if (line) hear(line);
  }, [line]);
  useEffect(() => () => speaker?.stop(), [speaker, isHeard]);
  useEffect(() => onSilence(() => speaker?.stop()), [speaker]);
  useEffect(() => {
    const timer = talking ? setTimeout(() => setTalking(null), speakingTime(talking.text)) : undefined;
    return () => clearTimeout(timer);
  }, [talking]);
  const speaking = talking !== null;
  if (captions !== "when-silent") return { speaking, captions };
  return { speaking, captions: isHeard && isVoiced ? "off" : "on" };
}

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
