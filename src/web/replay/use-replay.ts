import { useEffect, useMemo, useState } from "react";
import type { GameContext } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import type { Replay } from "../../protocol/messages.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import type { Beat, OnShow } from "../table/playback.ts";
import { usePlayback } from "../table/use-playback.ts";

const PAUSE_BETWEEN_STEPS = 250;

export interface ReplayControls {
  context: GameContext;
  onShow: OnShow | null;
  index: number;
  isPlaying: boolean;
  togglePlaying: () => void;
  stepOn: () => void;
  goTo: (index: number) => void;
}

function beatAt({ steps, outcome }: Replay, index: number): Beat {
  return {
    ...at(steps, index),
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
  const [playback, onShow] = usePlayback(screen, context, { isRace: false, isSilent: false });
  // A finished game opens at its start, and a game under way at its latest step.
  const [place, setPlace] = useState({ index: replay.outcome ? 0 : last, isAnimated: false });
  const [isPlaying, setPlaying] = useState(false);
  const index = Math.min(place.index, last);

  useEffect(() => {
    const from = place.isAnimated ? index - 1 : index;
    const events = replay.steps.slice(0, from + 1).flatMap((step) => step.events);
    playback.jumpTo({ ...beatAt(replay, from), events });
    if (place.isAnimated) playback.play(beatAt(replay, index));
  }, [playback, replay, place, index]);

  const mayGoOn = isPlaying && index < last && onShow?.isCaughtUp && onShow.seq === index;
  useEffect(() => {
    if (!mayGoOn) return;
    const timer = setTimeout(() => setPlace({ index: index + 1, isAnimated: true }), PAUSE_BETWEEN_STEPS);
    return () => clearTimeout(timer);
  }, [mayGoOn, index]);

  return {
    context,
    onShow,
    index,
    isPlaying: isPlaying && index < last,
    togglePlaying() {
      if (index === last) setPlace({ index: 0, isAnimated: false });
      setPlaying(index === last || !isPlaying);
    },
    stepOn: () => index < last && setPlace({ index: index + 1, isAnimated: true }),
    goTo: (wanted) => setPlace({ index: Math.max(0, wanted), isAnimated: false }),
  };
}
