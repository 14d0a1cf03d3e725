import type { ReactNode } from "react";
import type { Moment, Review } from "../../protocol/review.ts";
import { momentInWords } from "../../review/in-words.ts";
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

/** Puts one or the other of a moment's moves on the board. */
export function MoveChoice({
  moment,
  shown,
  onShow,
}: Pick<MomentCardProps, "moment" | "shown" | "onShow">): ReactNode {
  return (
    <div className={styles.moves}>
      {MOVES.map(({ which, name }) => (
        <button key={which} type="button" aria-pressed={shown === which} onClick={() => onShow(which)}>
          <small>{name}</small> {moment[which]}
        </button>
      ))}
    </div>
  );
}

export function MomentCard({ review, moment, shown, isBusy, onShow, onRetry }: MomentCardProps): ReactNode {
  return (
    <article className={styles.card}>
      <h3>
        <span className={styles.number}>{review.moments.indexOf(moment) + 1}</span>{" "}
        {momentInWords(review, moment)}
      </h3>
      <MoveChoice moment={moment} shown={shown} onShow={onShow} />
      <div className={styles.reason}>
        <p>{moment.reason}</p>
        <Button disabled={isBusy} onClick={onRetry}>
          {text.tryIt}
        </Button>
      </div>
    </article>
  );
}
