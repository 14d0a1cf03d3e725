import { useEffect, useMemo, useRef } from "react";
import type { GameContext } from "../../engine/game.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { playSound } from "../../widgets/sound.ts";
import { useSignal } from "../../widgets/signal.ts";
import { type OnShow, Playback } from "./playback.ts";

const LONGEST_LAG = 12_000;
/** Against a wall clock, a screen that is behind costs its player time. */
const LONGEST_LAG_IN_A_RACE = 2500;

interface Manner {
  isRace: boolean;
  isSilent: boolean;
}

export function usePlayback(
  screen: GameScreen,
  context: GameContext,
  { isRace, isSilent }: Manner,
): [Playback, OnShow | null] {
  const latest = useRef({ context, isSilent });
  useEffect(() => {
    latest.current = { context, isSilent };
  });
  const playback = useMemo(
    () =>
      new Playback(
        (view, event) => screen.advance(view, event, latest.current.context),
        isRace ? LONGEST_LAG_IN_A_RACE : LONGEST_LAG,
      ),
    [screen, isRace],
  );
  useEffect(() => () => playback.stop(), [playback]);

  const onShow = useSignal(playback.onShow);
  const event = onShow?.event;
  useEffect(() => {
    const sound = event && !latest.current.isSilent && screen.sound(event);
    if (sound) playSound(sound);
  }, [event, screen]);
  return [playback, onShow];
}
