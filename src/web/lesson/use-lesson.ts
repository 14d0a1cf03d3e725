import { useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import type { GameContext, GameTypes, Tagged } from "../../engine/game.ts";
import { LEARNER, type LessonPosition, type LessonStep, type LessonRunner } from "../../engine/lesson.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { GameScreen, OwnSeat } from "../../widgets/screen.ts";
import { toast } from "../parts/toast.ts";
import type { Beat, OnShow } from "../table/playback.ts";
import { usePlayback } from "../table/use-playback.ts";

/** How long the end of a move stays on show before the guide goes on. */
const LINGER = 500;

export interface Teaching {
  context: GameContext;
  onShow: OnShow | null;
  seat: OwnSeat<GameTypes> | null;
  index: number;
  /** Missing at the end. */
  step: LessonStep<GameTypes> | undefined;
  isRetry: boolean;
  isBusy: boolean;
  /** Makes the step's move, if it has one, and goes on. */
  goOn: () => void;
}

interface Progress extends LessonPosition {
  isRetry: boolean;
}

/** Kept in the tab's history entry: a reload keeps the step, and a new visit starts afresh. */
const savedLesson = z.object({ played: z.array(z.nullable(z.looseObject({ type: z.string() }))) });

export type Timing = (event: Tagged) => number;

function beatOf(
  { rules }: LessonRunner,
  { index, state }: LessonPosition,
  events: Beat["events"] = [],
): Beat {
  const outcome = rules.outcome(state);
  const waitingOn = outcome ? [] : rules.waitingOn(state);
  return { seq: index, view: rules.view(state, LEARNER), events, notices: [], waitingOn, outcome };
}

export function useLesson(runner: LessonRunner, screen: GameScreen, timeToShow: Timing): Teaching {
  const { lesson, rules } = runner;
  const context = useMemo(
    () => ({ pieces: rules.pieces, options: lesson.options, players: lesson.players }),
    [rules, lesson],
  );
  const [playback, onShow] = usePlayback(screen, context, { isRace: false, isSilent: false });
  const [place, setPlace] = useState<Progress>(() => ({
    ...runner.resume(savedLesson.safeParse(history.state).data?.played ?? []),
    isRetry: false,
  }));
  useEffect(() => history.replaceState({ played: place.played }, ""), [place]);
  const [coming, setComing] = useState<Progress | null>(null);
  useEffect(() => playback.catchUp(beatOf(runner, place)), [playback, runner, place]);

  const isShown = onShow?.isCaughtUp;
  useEffect(() => {
    if (!coming || !isShown) return;
    const timer = setTimeout(() => {
      setPlace(coming);
      setComing(null);
    }, LINGER);
    return () => clearTimeout(timer);
  }, [coming, isShown]);

  function act(action: Tagged): void {
    if (coming) return;
    try {
      const { state, events, next } = runner.attempt(place, action);
      const shown = events.map((event) => ({ ...event, seq: place.index, showFor: timeToShow(event) }));
      playback.play(beatOf(runner, { ...place, state }, shown));
      setComing(next ? { ...next, isRetry: false } : { ...place, isRetry: true });
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      toast(fault.message);
    }
  }

  const step = lesson.steps[place.index];
  const moves = coming ? [] : runner.moves(place);
  const isLearners = (step?.move?.seat ?? LEARNER) === LEARNER;
  return {
    context,
    onShow,
    seat: onShow && { seat: LEARNER, view: onShow.view, moves: isLearners ? moves : [], act },
    index: place.index,
    step,
    isRetry: place.isRetry,
    isBusy: coming !== null,
    goOn() {
      if (coming) playback.catchUp();
      else if (moves[0]) act(moves[0].action);
      else setPlace({ ...(runner.afterReading(place) ?? place), isRetry: false });
    },
  };
}
