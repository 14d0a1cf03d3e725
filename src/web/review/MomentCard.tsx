import type { ReactNode } from "react";
import type { Moment, Review } from "../../protocol/review.ts";
import * as words from "../../review/in-words.ts";
import { Button } from "../../widgets/Button.tsx";
import * as text from "../text/review.ts";
import styles from "./MomentCard.module.css";
import type { ShownMove } from "./use-review-position.ts";

interface MomentCardProps {
  review: Review;
  moment: Moment;
  /** Which of its moves is on the board. */
  shown: ShownMove["which"] | null;
  isBusy: boolean;
  onShow: (which: ShownMove["which"]) => void;
  onRetry: () => void;
}

const MOVES = [
  { which: "played", name: text.moveMade },
  { which: "better", name: text.betterMove },
] as const;

export function MomentCard({ review, moment, shown, isBusy, onShow, onRetry }: MomentCardProps): ReactNode {
  return (
    <article className={styles.card}>
      <h3>
        <span className={styles.number}>{words.momentsInOrder(review).indexOf(moment) + 1}</span>{" "}
        <span>
          {words.momentInWords(review, moment)}{" "}
          {words.isCostliest(review, moment) && <em>{words.COSTLIEST}</em>}
        </span>
      </h3>
      <div className={styles.moves}>
        {MOVES.map(({ which, name }) => (
          <button key={which} type="button" aria-pressed={shown === which} onClick={() => onShow(which)}>
            <small>{name}</small> {moment[which]}
          </button>
        ))}
      </div>
      <p>{moment.reason}</p>
      <Button className={styles.retry} disabled={isBusy} onClick={onRetry}>
        {text.tryIt}
      </Button>
    </article>
  );
}
