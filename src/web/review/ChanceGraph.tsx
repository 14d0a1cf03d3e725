import { type PointerEvent, type ReactNode, useMemo } from "react";
import { at, range } from "../../engine/lists.ts";
import type { Review } from "../../protocol/review.ts";
import { percent, teamChance, teamResults } from "../../review/in-words.ts";
import { IconButton } from "../parts/IconButton.tsx";
import * as replayText from "../text/replay.ts";
import * as text from "../text/review.ts";
import styles from "./ChanceGraph.module.css";
import { indexOfMoment } from "./use-review-position.ts";

/** Lines differ in their dashes too, so that colour is not the only sign. */
const DASHES = [undefined, "7 3", "2 3", "9 3 2 3", "14 3", "2 3 2 7"];

interface ChanceGraphProps {
  review: Review;
  /** One for each team. */
  colours: string[];
  index: number;
  /** What was done at this step. */
  caption: string | null;
  onGoTo: (index: number) => void;
  onStepOn: () => void;
}

function stepUnder({ currentTarget, clientX }: PointerEvent, last: number): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * last);
}

export function LineSample({ colour, place }: { colour: string; place: number }): ReactNode {
  return (
    <svg className={styles.sample} aria-hidden>
      <line x2="100%" y1="50%" y2="50%" stroke={colour} strokeDasharray={DASHES[place]} />
    </svg>
  );
}

/** Each team's chance over the replay. A slider that cannot be seen lies over it, for keyboards and screen readers. */
export function ChanceGraph({
  review,
  colours,
  index,
  caption,
  onGoTo,
  onStepOn,
}: ChanceGraphProps): ReactNode {
  const last = review.steps.length - 1;
  const teams = useMemo(() => teamResults(review), [review]);
  const lines = useMemo(
    () =>
      teams.map((team) =>
        range(review.steps.length)
          .map((step) => `${step},${(1 - teamChance(review, team, step)).toFixed(3)}`)
          .join(" "),
      ),
    [review, teams],
  );
  const chances = teams.map((team) => percent(teamChance(review, team, index)));
  const spoken = teams.map(({ name }, place) => text.chanceOf(name, at(chances, place)));
  const across = (step: number): { left: string } => ({ left: `${(100 * step) / last}%` });

  return (
    <section className={styles.graph} aria-label={text.chanceToWin}>
      <div className={styles.legend}>
        <h2>{text.chanceToWin}</h2>
        {teams.map(({ name }, place) => (
          <span key={place}>
            <LineSample colour={at(colours, place)} place={place} />
            <bdi>{name}</bdi> <b>{at(chances, place)}</b>
          </span>
        ))}
        <p>{caption}</p>
      </div>
      <IconButton icon="back" label={replayText.stepBack} data-repeats onClick={() => onGoTo(index - 1)} />
      <div
        className={styles.plot}
        onPointerDown={(event) => onGoTo(stepUnder(event, last))}
        onPointerMove={(event) => event.buttons > 0 && onGoTo(stepUnder(event, last))}
      >
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden>
          <line className={styles.half} x2={last} y1={0.5} y2={0.5} />
          {lines.map((points, place) => (
            <polyline key={place} points={points} stroke={colours[place]} strokeDasharray={DASHES[place]} />
          ))}
        </svg>
        <span className={styles.scale} aria-hidden>
          <span>{percent(1)}</span>
          <span>{percent(0)}</span>
        </span>
        <span className={styles.cursor} style={across(index)} />
        {review.moments.map((moment, place) => (
          <span
            key={place}
            className={styles.moment}
            style={across(indexOfMoment(review, moment))}
            aria-hidden
          >
            {place + 1}
          </span>
        ))}
        <input
          type="range"
          aria-label={replayText.step}
          aria-valuetext={text.graphPosition(index, last, spoken)}
          max={last}
          value={index}
          onChange={({ target }) => onGoTo(target.valueAsNumber)}
        />
      </div>
      <IconButton icon="forward" label={replayText.stepOn} data-repeats onClick={onStepOn} />
    </section>
  );
}
