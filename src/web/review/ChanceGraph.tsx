import clsx from "clsx";
import { type MouseEvent, type ReactNode, useMemo } from "react";
import { at, range } from "../../engine/lists.ts";
import type { Review } from "../../protocol/review.ts";
import { percent, teamChance, teamResults } from "../../review/in-words.ts";
import { Measured } from "../../widgets/layout/Measured.tsx";
import { isPhone, useShape } from "../../widgets/layout/shape.ts";
import { IconButton } from "../parts/IconButton.tsx";
import * as replayText from "../text/replay.ts";
import * as text from "../text/review.ts";
import styles from "./ChanceGraph.module.css";
import { MomentMarkers } from "./MomentMarkers.tsx";

/** Lines differ in their dashes too, so that colour is not the only sign. */
const DASHES = [undefined, "7 3", "2 3", "9 3 2 3", "14 3", "2 3 2 7"];

interface ChanceGraphProps {
  review: Review;
  /** One for each team. */
  colours: string[];
  index: number;
  onGoTo: (index: number) => void;
  /** Given under a board. `caption` is what was done at this step. Without it, the graph is part of a page that scrolls. */
  stepping?: { caption: string | null; onStepOn: () => void };
}

function stepUnder({ currentTarget, clientX }: MouseEvent, last: number): number {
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
export function ChanceGraph({ review, colours, index, onGoTo, stepping }: ChanceGraphProps): ReactNode {
  const last = review.steps.length - 1;
  const teams = useMemo(() => teamResults(review), [review]);
  const lines = useMemo(
    () =>
      teams.map((team) =>
        range(review.steps.length)
          .map((step) => `${step},${(1 - teamChance(review, team.seats, step)).toFixed(3)}`)
          .join(" "),
      ),
    [review, teams],
  );
  const chances = teams.map((team) => percent(teamChance(review, team.seats, index)));
  const spoken = teams.map(({ name }, place) => text.chanceOf(name, at(chances, place)));
  const isSmall = isPhone(useShape());
  const goThere = (event: MouseEvent): void => onGoTo(stepUnder(event, last));
  const touches = stepping
    ? { onPointerDown: goThere, onPointerMove: (event: MouseEvent) => event.buttons > 0 && goThere(event) }
    : { onClick: goThere };

  return (
    <section
      className={clsx(styles.graph, stepping ? styles.underBoard : styles.large)}
      aria-label={text.chanceToWin}
    >
      <div className={styles.legend}>
        <h2>{text.chanceToWin}</h2>
        {teams.map(({ name }, place) => (
          <span key={place}>
            <LineSample colour={at(colours, place)} place={place} />
            <bdi>{name}</bdi> <b>{at(chances, place)}</b>
          </span>
        ))}
        {stepping && <p>{stepping.caption}</p>}
      </div>
      {stepping && (
        <IconButton icon="back" label={replayText.stepBack} data-repeats onClick={() => onGoTo(index - 1)} />
      )}
      <Measured className={styles.plot} {...touches}>
        <MomentMarkers review={review} />
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden>
          <line className={styles.half} x2={last} y1={0.5} y2={0.5} />
          {lines.map((points, place) => (
            <polyline key={place} points={points} stroke={colours[place]} strokeDasharray={DASHES[place]} />
          ))}
        </svg>
        <span className={styles.scale} aria-hidden>
          <span>{percent(1)}</span>
          {!stepping && <span>{percent(0.5)}</span>}
          <span>{percent(0)}</span>
        </span>
        <span className={styles.cursor} style={{ left: `${(100 * index) / last}%` }} />
        <input
          type="range"
          aria-label={replayText.step}
          aria-valuetext={text.graphPosition(index, last, spoken)}
          // On a phone this graph takes over from the summary's, which may have had the focus.
          autoFocus={isSmall && stepping !== undefined}
          max={last}
          value={index}
          onChange={({ target }) => onGoTo(target.valueAsNumber)}
        />
      </Measured>
      {stepping && (
        <IconButton icon="forward" label={replayText.stepOn} data-repeats onClick={stepping.onStepOn} />
      )}
    </section>
  );
}
