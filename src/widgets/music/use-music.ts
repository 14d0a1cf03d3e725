import { useEffect, useEffectEvent } from "react";
import { preferences, usePreferences } from "../preferences.ts";
import { isSpeaking, runningAudio, useSoundStatus } from "../sound.ts";
import { MusicPlayer } from "./music-player.ts";
import type { Score } from "./score.ts";

const SECONDS_AHEAD = 0.8;
const WRITE_EVERY_MS = 250;

/** Plays a score for as long as it is given one and the page may make sound. */
export function useMusic(score: Score | null, tension: () => number): void {
  const { music } = usePreferences();
  const isHeard = useSoundStatus() === "on" && music > 0;
  const currentTension = useEffectEvent(tension);
  useEffect(() => {
    const audio = runningAudio();
    if (!score || !isHeard || !audio) return;
    const player = new MusicPlayer(audio, score);
    function followVolume(): void {
      const chosen = preferences.get();
      player.setVolume(chosen.volume * chosen.music, isSpeaking.get());
    }
    followVolume();
    const subscriptions = [preferences.subscribe(followVolume), isSpeaking.subscribe(followVolume)];
    const timer = setInterval(() => player.writeAhead(SECONDS_AHEAD, currentTension()), WRITE_EVERY_MS);
    return () => {
      clearInterval(timer);
      for (const unsubscribe of subscriptions) unsubscribe();
      player.stop();
    };
  }, [score, isHeard]);
}
