import { useEffect, useMemo, useRef } from "react";
import type { GameContext, Seat } from "../../engine/game.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { playSound } from "../../widgets/sound.ts";
import { useSignal } from "../../widgets/signal.ts";
import { prefersStillness } from "../../widgets/stillness.ts";
import { type Displayed, Playback } from "./playback.ts";

const LONGEST_LAG = 12_000;
/** Against a wall clock, a screen that is behind costs its player time. */
const LONGEST_LAG_WITH_WALL_CLOCK = 2500;

interface PlaybackOptions {
  hasWallClock: boolean;
  isSilent: boolean;
  /** The seats that are played on this device, if it is a phone. */
  phoneSeats?: Seat[];
}

export function usePlayback(
  screen: GameScreen,
  context: GameContext,
  { hasWallClock, isSilent, phoneSeats = [] }: PlaybackOptions,
): [Playback, Displayed | null] {
  const latest = useRef({ context, isSilent, phoneSeats });
  useEffect(() => {
    latest.current = { context, isSilent, phoneSeats };
  });
  const playback = useMemo(
    () =>
      new Playback(
        (view, event) => screen.advance(view, event, latest.current.context),
        hasWallClock ? LONGEST_LAG_WITH_WALL_CLOCK : LONGEST_LAG,
        (event, { waitingOn }) =>
          screen.isRepeat?.(event) === true &&
          (prefersStillness() || waitingOn.some((seat) => latest.current.phoneSeats.includes(seat))),
      ),
    [screen, hasWallClock],
  );
  useEffect(() => () => playback.stop(), [playback]);

  const displayed = useSignal(playback.displayed);
  const event = displayed?.event;
  useEffect(() => {
    const sound = event && !latest.current.isSilent && screen.sound(event);
    if (sound) playSound(sound);
  }, [event, screen]);
  return [playback, displayed];
}
