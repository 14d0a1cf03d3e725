import { useEffect, useMemo, useState } from "react";
import type { GameContext } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import type { Replay } from "../../protocol/messages.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import type { PlaybackStep, Displayed } from "../table/playback.ts";
import { usePlayback } from "../table/use-playback.ts";
import { ReplayViews } from "./replay-views.ts";

const PAUSE_BETWEEN_STEPS = 250;

export interface ReplayControls {
  context: GameContext;
  displayed: Displayed | null;
  index: number;
  isPlaying: boolean;
  togglePlaying: () => void;
  stepOn: () => void;
  goTo: (index: number) => void;
}

function playbackStepAt({ steps, outcome }: Replay, views: ReplayViews, index: number): PlaybackStep {
  const { events, waitingOn } = at(steps, index);
  return {
    view: views.at(index),
    events,
    waitingOn,
    seq: index,
    notices: [],
    outcome: index === steps.length - 1 ? outcome : null,
  };
}

export function useReplay(replay: Replay, screen: GameScreen): ReplayControls {
  const last = replay.steps.length - 1;
  const context = useMemo(() => {
    const players = replay.seats.map(({ name, bot }) => ({ name, bot: bot !== null }));
    return { pieces: replay.pieces, options: replay.options, players };
  }, [replay]);
  const views = useMemo(() => new ReplayViews(replay.steps), [replay]);
  const [playback, displayed] = usePlayback(screen, context, { hasWallClock: false, isSilent: false });
  // A finished game opens at its start, and a game under way at its latest step.
  const [position, setPosition] = useState({ index: replay.outcome ? 0 : last, isAnimated: false });
  const [isPlaying, setPlaying] = useState(false);
  const index = Math.min(position.index, last);

  useEffect(() => {
    const from = position.isAnimated ? index - 1 : index;
    const events = replay.steps.slice(0, from + 1).flatMap((step) => step.events);
    playback.jumpTo({ ...playbackStepAt(replay, views, from), events });
    if (position.isAnimated) playback.play(playbackStepAt(replay, views, index));
  }, [playback, replay, views, position, index]);

  const mayGoOn = isPlaying && index < last && displayed?.isCaughtUp && displayed.seq === index;
  useEffect(() => {
    if (!mayGoOn) return;
    const timer = setTimeout(() => setPosition({ index: index + 1, isAnimated: true }), PAUSE_BETWEEN_STEPS);
    return () => clearTimeout(timer);
  }, [mayGoOn, index]);

  return {
    context,
    displayed,
    index,
    isPlaying: isPlaying && index < last,
    togglePlaying() {
      if (index === last) setPosition({ index: 0, isAnimated: false });
      setPlaying(index === last || !isPlaying);
    },
    stepOn: () => index < last && setPosition({ index: index + 1, isAnimated: true }),
    goTo: (wanted) => setPosition({ index: Math.max(0, wanted), isAnimated: false }),
  };
}
