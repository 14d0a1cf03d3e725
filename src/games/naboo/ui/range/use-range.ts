import { startTransition, useCallback, useEffect, useState } from "react";
import { localDate } from "../../../../widgets/daily/days.ts";
import { shortDate } from "../../../../widgets/daily/text.ts";
import { playSound } from "../../../../widgets/sound.ts";
import { prefersStillness } from "../../../../widgets/stillness.ts";
import type { Aim } from "../../physics/aim.ts";
import type { Shooter } from "../../physics/shooter.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { DAILY } from "../../text/daily-shots.ts";
import { sound } from "../sounds.ts";
import { DAILY_SHOTS, dailyScores } from "./daily-shots.ts";
import {
  afterEvent,
  afterShot,
  dailyPractice,
  type DailySet,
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

function keepScore({ date, marks }: DailySet): string {
  const { first, run } = dailyScores.keepFirst(date, marks);
  return DAILY.scoreLine(shortDate(date), first, run);
}

export function useRange(pieces: Pieces, shooter: Shooter): RangeState {
  const [practice, setPractice] = useState(() => freshPractice(pieces, "wall"));
  const [scoreLine, setScoreLine] = useState<string | null>(null);
  const show = useCallback((next: Practice) => {
    setPractice(next);
    setScoreLine(next.daily?.marks.length === DAILY_SHOTS ? keepScore(next.daily) : null);
  }, []);

  useEffect(() => {
    const [event] = practice.queue;
    if (!event) return;
    playSound(sound(event) ?? []);
    const timer = setTimeout(() => show(afterEvent(pieces, practice, event)), event.showFor);
    return () => clearTimeout(timer);
  }, [pieces, practice, show]);

  function showDaily(marks: boolean[] | undefined): void {
    startTransition(() => show(dailyPractice(pieces, { date: localDate(), marks: marks ?? [] })));
  }

  return {
    ...practice,
    scoreLine,
    fire: (aim) => show(afterShot(pieces, shooter, practice, aim, prefersStillness())),
    begin: (drill) => startTransition(() => show(freshPractice(pieces, drill))),
    openDaily() {
      const isUnderWay = practice.daily !== null && scoreLine === null;
      if (!isUnderWay) showDaily(dailyScores.all().get(localDate()));
    },
    repeatDaily: () => showDaily([]),
  };
}
