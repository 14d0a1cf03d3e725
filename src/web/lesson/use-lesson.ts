import { useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import type { GameContext, GameTypes, Tagged } from "../../engine/game.ts";
import { LEARNER, type LessonPosition, type LessonStep, type LessonRunner } from "../../engine/lesson.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { GameScreen, OwnSeat } from "../../widgets/screen.ts";
import * as text from "../text/lesson.ts";
import type { PlaybackStep, Displayed } from "../table/playback.ts";
import { usePlayback } from "../table/use-playback.ts";

/** How long the end of a move stays displayed before the guide goes on. */
const PAUSE_AFTER_MOVE = 500;

export interface LessonControls {
  context: GameContext;
  displayed: Displayed | null;
  seat: OwnSeat<GameTypes> | null;
  index: number;
  /** Missing at the end. */
  step: LessonStep<GameTypes> | undefined;
  /** What was wrong with the last try at this step. */
  correction: string | null;
  isBusy: boolean;
  /** Makes the step's move, if it has one, and goes on. */
  goOn: () => void;
}

interface Progress extends LessonPosition {
  correction: string | null;
}

/** Kept in the tab's history entry: a reload keeps the step, and a new visit starts afresh. */
const savedLesson = z.object({ played: z.array(z.nullable(z.looseObject({ type: z.string() }))) });

export type Timing = (event: Tagged) => number;

function playbackStepOf(
  { rules }: LessonRunner,
  { index, state }: LessonPosition,
  events: PlaybackStep["events"] = [],
): PlaybackStep {
  const outcome = rules.outcome(state);
  const waitingOn = outcome ? [] : rules.waitingOn(state);
  return { seq: index, view: rules.view(state, LEARNER), events, notices: [], waitingOn, outcome };
}

export function useLesson(runner: LessonRunner, screen: GameScreen, timeToShow: Timing): LessonControls {
  const { lesson, rules } = runner;
  const context = useMemo(
    () => ({ pieces: rules.pieces, options: lesson.options, players: lesson.players }),
    [rules, lesson],
  );
  const [playback, displayed] = usePlayback(screen, context, { hasWallClock: false, isSilent: false });
  const [progress, setProgress] = useState<Progress>(() => ({
    ...runner.resume(savedLesson.safeParse(history.state).data?.played ?? []),
    correction: null,
  }));
  useEffect(() => {
    history.replaceState({ played: progress.played }, "");
  }, [progress]);
  const [upcoming, setUpcoming] = useState<Progress | null>(null);
  useEffect(() => playback.catchUp(playbackStepOf(runner, progress)), [playback, runner, progress]);

  const isShown = displayed?.isCaughtUp;
  useEffect(() => {
    if (!upcoming || !isShown) return;
    const timer = setTimeout(() => {
      setProgress(upcoming);
      setUpcoming(null);
    }, PAUSE_AFTER_MOVE);
    return () => clearTimeout(timer);
  }, [upcoming, isShown]);

  function act(action: Tagged): void {
    if (upcoming) return;
    try {
      const { state, events, next } = runner.attempt(progress, action);
      const shown = events.map((event) => ({ ...event, seq: progress.index, showFor: timeToShow(event) }));
      playback.play(playbackStepOf(runner, { ...progress, state }, shown));
      if (next) return setUpcoming({ ...next, correction: null });
      const whyMissed = lesson.steps[progress.index]?.move?.whyMissed?.(events, rules.pieces);
      setUpcoming({ ...progress, correction: text.retry(whyMissed) });
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      setProgress({ ...progress, correction: fault.message });
    }
  }

  const step = lesson.steps[progress.index];
  const moves = upcoming ? [] : runner.moves(progress);
  const isLearners = (step?.move?.seat ?? LEARNER) === LEARNER;
  return {
    context,
    displayed,
    seat: displayed && { seat: LEARNER, view: displayed.view, moves: isLearners ? moves : [], act },
    index: progress.index,
    step,
    correction: progress.correction,
    isBusy: upcoming !== null,
    goOn() {
      if (upcoming) playback.catchUp();
      else if (moves[0]) act(moves[0].action);
      else setProgress({ ...(runner.afterReading(progress) ?? progress), correction: null });
    },
  };
}
