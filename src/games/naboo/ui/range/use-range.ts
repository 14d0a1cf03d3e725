import { startTransition, useCallback, useEffect, useState } from "react";
import { DAILY_FRAGMENT, localDate } from "../../../../widgets/daily/days.ts";
import { shortDate } from "../../../../widgets/daily/text.ts";
import { playSound } from "../../../../widgets/sound.ts";
import { prefersStillness } from "../../../../widgets/stillness.ts";
import type { Aim } from "../../physics/aim.ts";
import type { Shooter } from "../../physics/shooter.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { DAILY } from "../../text/daily-shots.ts";
import { sound } from "../sounds.ts";
import { DAILY_SHOTS, dailyScores, recallMarks, rememberMarks } from "./daily-shots.ts";
import {
  afterEvent,
  afterQueue,
  afterShot,
  dailyPractice,
  type Drill,
  freshPractice,
  type Practice,
} from "./practice.ts";

export interface RangeState extends Practice {
  /** Once a day's set is over: the first one finished that day, which is the one that counts. */
  scoreLine: string | null;
  fire: (aim: Aim) => void;
  begin: (drill: Drill) => void;
  /** Goes on with today's set, or shows its score if it has been shot. */
  openDaily: () => void;
  repeatDaily: () => void;
}

/** The score line, if this is a day's set and it is over. */
function keepScore({ daily }: Practice): string | null {
  if (daily?.marks.length !== DAILY_SHOTS) return null;
  const { first, run } = dailyScores.keepFirst(daily.date, daily.marks);
  return DAILY.scoreLine(shortDate(daily.date), first, run);
}

/** The range opens on today's set if that is under way, or if the link was to it. */
function firstPractice(pieces: Pieces): Practice {
  const date = localDate();
  const marks = recallMarks(date);
  const isDaily = location.hash === DAILY_FRAGMENT || (marks.length > 0 && marks.length < DAILY_SHOTS);
  return isDaily ? dailyPractice(pieces, { date, marks }) : freshPractice(pieces, "wall");
}

export function useRange(pieces: Pieces, shooter: Shooter): RangeState {
  const [practice, setPractice] = useState(() => firstPractice(pieces));
  const [scoreLine, setScoreLine] = useState(() => keepScore(practice));
  const show = useCallback((next: Practice) => {
    setPractice(next);
    setScoreLine(keepScore(next));
  }, []);

  useEffect(() => {
    const [event] = practice.queue;
    if (!event) return;
    playSound(sound(event) ?? []);
    const timer = setTimeout(() => show(afterEvent(pieces, practice, event)), event.showFor);
    return () => clearTimeout(timer);
  }, [pieces, practice, show]);

  function showDaily(marks: boolean[]): void {
    startTransition(() => show(dailyPractice(pieces, { date: localDate(), marks })));
  }

  return {
    ...practice,
    scoreLine,
    fire(aim) {
      const next = afterShot(pieces, shooter, practice, aim, prefersStillness());
      // The mark is kept before the shot is shown, so that leaving the page cannot undo a miss.
      const { daily } = afterQueue(pieces, next);
      if (daily) rememberMarks(daily);
      show(next);
    },
    begin: (drill) => startTransition(() => show(freshPractice(pieces, drill))),
    openDaily() {
      const isUnderWay = practice.daily !== null && scoreLine === null;
      if (!isUnderWay) showDaily(recallMarks(localDate()));
    },
    repeatDaily: () => showDaily([]),
  };
}
