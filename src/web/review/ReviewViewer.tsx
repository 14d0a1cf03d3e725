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
import { MomentCard } from "./MomentCard.tsx";
import styles from "./Review.module.css";
import { MomentBoard, StepBoard } from "./ReviewBoard.tsx";
import { useRetry } from "./use-review.ts";
import { useReviewPosition } from "./use-review-position.ts";

interface ReviewViewerProps {
  id: string;
  review: Review;
  replay: Replay;
  screen: GameScreen;
}

/** A phone shows either the summary or the board, with the graph or a moment's card. Anything larger shows all. */
export function ReviewViewer({ id, review, replay, screen }: ReviewViewerProps): ReactNode {
  const position = useReviewPosition(review, replay, screen);
  const { context, displayed, index, shown, goTo, stepOn } = position;
  const { isBusy, retry } = useRetry(id, replay);
  const [, navigate] = useLocation();
  const isSmall = isPhone(useShape());
  const hasBoard = !isSmall || position.isOnBoard;
  const hasSummary = !isSmall || !position.isOnBoard;
  const alone = isSmall ? shown?.moment : undefined;
  const colours = review.teams.map((team) => screen.seatColour(at(team, 0), context));
  const graph = { review, colours, index, onGoTo: goTo };
  const step = at(replay.steps, index);

  const cardOf = (moment: Moment): ReactNode => (
    <MomentCard
      key={moment.seq}
      review={review}
      moment={moment}
      shown={shown?.moment === moment ? shown.which : null}
      isBusy={isBusy}
      onShow={(which) => position.show({ moment, which })}
      onRetry={() => retry(moment)}
    />
  );

  return (
    <GamePage theme={screen.theme}>
      <TopBar title={text.title}>
        <Button look="quiet" onClick={hasSummary ? () => navigate(`/table/${id}`) : position.leaveBoard}>
          {hasSummary ? text.backToTable : text.backToReview}
        </Button>
      </TopBar>
      <div className={clsx(styles.review, alone && styles.withMoment)}>
        {shown && <MomentBoard {...{ screen, context, ...shown }} />}
        {!shown && hasBoard && displayed && (
          <StepBoard {...{ screen, context, displayed }} playTime={step.at} />
        )}
        {alone && (
          <aside className={styles.moment}>
            <h2>{text.moments}</h2>
            {cardOf(alone)}
          </aside>
        )}
        {/* The summary stays in the page behind the board, so that it keeps its place when it comes back. */}
        <div
          className={clsx(styles.summary, !hasSummary && styles.hidden)}
          role={hasBoard ? "complementary" : "main"}
          tabIndex={0}
        >
          <div className={styles.overview}>
            <p className={styles.verdict}>{words.verdictOf(review)}</p>
            {isSmall && <ChanceGraph {...graph} />}
          </div>
          <div className={styles.details}>
            {!isSmall && <LuckAndSkill review={review} colours={colours} />}
            <h2>{text.moments}</h2>
            {review.moments.length > 0 ? words.momentsInOrder(review).map(cardOf) : <p>{words.NO_MOMENTS}</p>}
            {isSmall && <LuckAndSkill review={review} colours={colours} />}
            <h2>{text.howCounted}</h2>
            {[text.touchGraph, words.KEY, words.ABOUT_THE_REST, ...review.notes].map((note) => (
              <p key={note} className={styles.note}>
                {note}
              </p>
            ))}
          </div>
        </div>
        {hasBoard && !alone && (
          <ChanceGraph {...graph} stepping={{ caption: shown ? null : step.caption, onStepOn: stepOn }} />
        )}
      </div>
    </GamePage>
  );
}
