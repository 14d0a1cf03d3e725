import { Fragment, type ReactNode } from "react";
import type { Review } from "../../protocol/review.ts";
import { momentsInOrder } from "../../review/in-words.ts";
import { useBoxSize } from "../../widgets/layout/Measured.tsx";
import styles from "./ChanceGraph.module.css";
import { indexOfMoment } from "./use-review-position.ts";

/** In pixels, between the middles of two numbers. */
const LEAST_APART = 19;

/** A line at each moment, with its number above the graph. A number that would lie on the next one moves left. */
export function MomentMarkers({ review }: { review: Review }): ReactNode {
  const { width } = useBoxSize();
  const last = review.steps.length - 1;
  const lefts = momentsInOrder(review).map((moment) => (width * indexOfMoment(review, moment)) / last);
  const numberLeft = (place: number): number =>
    Math.min(...lefts.slice(place).map((left, further) => left - further * LEAST_APART));
  return lefts.map((left, place) => (
    <Fragment key={place}>
      <span className={styles.momentLine} style={{ left }} />
      <span className={styles.moment} style={{ left: numberLeft(place) }} aria-hidden>
        {place + 1}
      </span>
    </Fragment>
  ));
}
