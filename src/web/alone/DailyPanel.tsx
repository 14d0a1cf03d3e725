import type { ReactNode } from "react";
import type { SoloSetUp } from "../../engine/ladder.ts";
import { range } from "../../engine/lists.ts";
import { choiceOfDay, type Solo } from "../../protocol/solo.ts";
import { Button } from "../../widgets/Button.tsx";
import { CopyLine } from "../../widgets/daily/CopyLine.tsx";
import { addDays, runEndingOn, streakOn } from "../../widgets/daily/days.ts";
import { streak } from "../../widgets/daily/text.ts";
import { useToday } from "../../widgets/daily/use-today.ts";
import { Icon, type IconName } from "../parts/Icon.tsx";
import * as text from "../text/alone.ts";
import styles from "./DailyPanel.module.css";
import { type DayResult, hasTry, type Progress } from "./progress.ts";
import type { Starter } from "./use-start.ts";

const DAYS_SHOWN = 7;
const MARKS: Record<DayResult["ending"], IconName> = { won: "crown", lost: "tick", resigned: "tick" };

function Week({ today, days }: { today: string; days: Progress["days"] }): ReactNode {
  const dates = range(DAYS_SHOWN).map((index) => addDays(today, index + 1 - DAYS_SHOWN));
  return (
    <ol className={styles.week} aria-label={text.lastWeek}>
      {dates.map((date) => {
        const result = days.get(date);
        const ending = text.dayEnding(result);
        return (
          <li key={date} aria-current={date === today && "date"} data-ending={result?.ending}>
            {text.weekday(date)}
            <span role="img" aria-label={ending} title={ending}>
              {result && <Icon name={MARKS[result.ending]} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

interface DailyPanelProps {
  title: string;
  cover: string | undefined;
  setUps: SoloSetUp[];
  progress: Progress;
  starter: Starter;
  /** Links to the game's other daily challenges. */
  children: ReactNode;
}

export function DailyPanel({
  title,
  cover,
  setUps,
  progress,
  starter,
  children,
}: DailyPanelProps): ReactNode {
  const today = useToday();
  const solo: Solo = { kind: "daily", date: today };
  const { days } = progress;
  const result = days.get(today);
  const length = streakOn(today, days);
  const freshLabel = result ? text.playDailyAgain : text.playDaily;
  return (
    <section className={styles.panel} aria-label={text.daily}>
      <header>
        <img src={cover} alt="" />
        <h2>{text.daily}</h2>
        <p>{text.longDate(today)}</p>
      </header>
      <p>
        <strong>{choiceOfDay(setUps, today).terms}</strong> {result ? text.comeBack : text.sameForAll}
      </p>
      {result && <CopyLine line={text.resultLine(title, today, result, runEndingOn(today, days))} />}
      <Button
        look={result ? "plain" : "primary"}
        disabled={starter.isBusy}
        onClick={() => starter.start(solo)}
      >
        {hasTry(progress, solo) ? text.continueDaily : freshLabel}
      </Button>
      <Week today={today} days={days} />
      <p className={styles.streak}>{length > 0 ? streak(length) : text.noStreak}</p>
      {children}
    </section>
  );
}
