import clsx from "clsx";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { at } from "../../engine/lists.ts";
import type { Replay } from "../../protocol/messages.ts";
import type { Moment, Review } from "../../protocol/review.ts";
import * as words from "../../review/in-words.ts";
import { Button } from "../../widgets/Button.tsx";
import { isPhone, useShape } from "../../widgets/layout/shape.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { GamePage, TopBar } from "../parts/GamePage.tsx";
import * as text from "../text/review.ts";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { LuckAndSkill } from "./LuckAndSkill.tsx";
import { MomentCard, MoveChoice } from "./MomentCard.tsx";
import styles from "./Review.module.css";
import { ReviewBoard } from "./ReviewBoard.tsx";
import { useRetry } from "./use-review.ts";
import { useReviewPosition } from "./use-review-position.ts";

interface ReviewViewerProps {
  id: string;
  review: Review;
  replay: Replay;
  screen: GameScreen;
}

/** A phone shows either the figures or the board. Anything larger shows both. */
export function ReviewViewer({ id, review, replay, screen }: ReviewViewerProps): ReactNode {
  const position = useReviewPosition(review, replay, screen);
  const { context, displayed, index, shown } = position;
  const { isBusy, retry } = useRetry(id, replay);
  const [, navigate] = useLocation();
  const isSmall = isPhone(useShape());
  const hasBoard = !isSmall || position.isOnBoard;
  const hasFigures = !isSmall || !position.isOnBoard;
  const alone = hasFigures ? null : shown;
  const colours = review.teams.map((team) => screen.seatColour(at(team, 0), context));

  const cardOf = (moment: Moment): ReactNode => (
    <MomentCard
      key={moment.seq}
      review={review}
      moment={moment}
      shown={hasBoard && shown?.moment === moment ? shown.which : null}
      isBusy={isBusy}
      onShow={(which) => position.show({ moment, which })}
      onRetry={() => retry(moment)}
    />
  );

  return (
    <GamePage theme={screen.theme}>
      <TopBar title={text.title}>
        <Button look="quiet" onClick={hasFigures ? () => navigate(`/table/${id}`) : position.leaveBoard}>
          {hasFigures ? text.backToTable : text.backToReview}
        </Button>
      </TopBar>
      <div className={styles.review}>
        {hasBoard && displayed && (
          <ReviewBoard {...{ screen, context, displayed, shown }} playTime={at(replay.steps, index).at} />
        )}
        {alone && (
          <aside className={styles.choice}>
            <MoveChoice
              moment={alone.moment}
              shown={alone.which}
              onShow={(which) => position.show({ ...alone, which })}
            />
          </aside>
        )}
        {/* The figures stay in the page behind the board, so that they keep their place when they come back. */}
        <div
          className={clsx(styles.figures, !hasFigures && styles.hidden)}
          role={hasBoard ? "complementary" : "main"}
          tabIndex={0}
        >
          <p className={styles.verdict}>{words.verdictOf(review)}</p>
          <LuckAndSkill review={review} colours={colours} />
          <h2>{text.moments}</h2>
          {review.moments.length > 0 ? review.moments.map(cardOf) : <p>{words.NO_MOMENTS}</p>}
          <h2>{text.howCounted}</h2>
          {[text.touchGraph, words.KEY, ...review.notes].map((note) => (
            <p key={note} className={styles.note}>
              {note}
            </p>
          ))}
        </div>
        {!alone && (
          <ChanceGraph
            {...{ review, colours, index }}
            caption={hasBoard && !shown ? at(replay.steps, index).caption : null}
            onGoTo={position.goTo}
            onStepOn={position.stepOn}
          />
        )}
      </div>
    </GamePage>
  );
}
