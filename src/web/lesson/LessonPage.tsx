import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { LEARNER, LessonRunner } from "../../engine/lesson.ts";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { isPhone, useShape } from "../../widgets/layout/shape.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { api } from "../api.ts";
import { useNewTable } from "../home/use-new-table.ts";
import { Loading, ErrorPage } from "../parts/MessagePage.tsx";
import { Banners, SoundButton, GamePage, TopBar } from "../parts/GamePage.tsx";
import { gamesQuery, queryClient } from "../queries.ts";
import { GameArea } from "../table/GameArea.tsx";
import { Dock } from "../table/Dock.tsx";
import { Log } from "../table/Log.tsx";
import { YourMoves } from "../table/YourMoves.tsx";
import { useTitle } from "../use-title.ts";
import * as common from "../text/common.ts";
import * as text from "../text/lesson.ts";
import styles from "./LessonPage.module.css";
import { type LessonControls, type Timing, useLesson } from "./use-lesson.ts";

const STOPPED_CLOCK = { now: () => 0, running: false };

interface LoadedLesson {
  game: CatalogueEntry;
  runner: LessonRunner;
  screen: GameScreen;
  timeToShow: Timing;
}

async function prepare(id: string): Promise<LoadedLesson> {
  const entry = SCREENS[id];
  const game = (await queryClient.fetchQuery(gamesQuery)).find((candidate) => candidate.id === id);
  if (!entry || !game) throw new Error(text.noSuchGame);
  if (!entry.lesson) throw new Error(text.noLesson(game.title));
  const [{ lesson }, { screen }, edition, traits] = await Promise.all([
    entry.lesson(),
    entry.load(),
    api.builtInEdition(id),
    api.eventTraits(id),
  ]);
  const runner = new LessonRunner(lesson, await lesson.load(edition));
  return { game, runner, screen, timeToShow: ({ type }) => traits[type]?.showFor ?? 0 };
}

function LessonEndButtons({ game }: { game: CatalogueEntry }): ReactNode {
  const { isBusy, create } = useNewTable(game);
  // The top bar has the same link.
  const hasRoomToLeave = useShape() !== "upright";
  return (
    <>
      <Button
        look="primary"
        className={styles.play}
        autoFocus
        disabled={isBusy}
        onClick={() => create("bots")}
      >
        {common.playAgainstBots}
      </Button>
      {hasRoomToLeave && (
        <Link href="/" className={buttonClass()}>
          {common.allGames}
        </Link>
      )}
    </>
  );
}

interface GuideProps {
  game: CatalogueEntry;
  controls: LessonControls;
  steps: number;
  hasHowToPlay: boolean;
}

function Guide({ game, controls, steps, hasHowToPlay }: GuideProps): ReactNode {
  const { step, index, correction, isBusy, goOn } = controls;
  const isLearners = step?.move && (step.move.seat ?? LEARNER) === LEARNER;
  return (
    <section className={styles.guide} aria-label={text.guide}>
      <progress className={styles.progress} aria-label={text.progress} value={index} max={steps} />
      <div role="status">
        <p key={index}>
          {correction && <strong>{correction} </strong>}
          {step?.say ?? text.finished}
          {!step && hasHowToPlay && ` ${text.whereRulesAre}`}
        </p>
      </div>
      {step ? (
        <Button look={isLearners || isBusy ? "plain" : "primary"} autoFocus onClick={goOn}>
          {isBusy ? text.skip : isLearners ? text.showMe : text.next}
        </Button>
      ) : (
        <LessonEndButtons game={game} />
      )}
    </section>
  );
}

function Lesson({ game, runner, screen, timeToShow }: LoadedLesson): ReactNode {
  const controls = useLesson(runner, screen, timeToShow);
  const { context, displayed, seat } = controls;
  const shape = useShape();
  useTitle(text.title(game.title));
  if (!displayed || !seat) return <Loading />;
  return (
    <GamePage theme={screen.theme} isDockOnTop={isPhone(shape)}>
      <TopBar title={text.title(game.title)}>
        <SoundButton />
      </TopBar>
      <Banners>
        <Guide
          game={game}
          controls={controls}
          steps={runner.lesson.steps.length}
          hasHowToPlay={screen.HowToPlay !== undefined}
        />
      </Banners>
      <GameArea
        screen={screen}
        context={context}
        displayed={displayed}
        layout="whole"
        seats={[seat]}
        clock={STOPPED_CLOCK}
      />
      <Dock
        log={<Log screen={screen} context={context} displayed={displayed} />}
        moves={<YourMoves seats={[seat]} context={context} isOver={displayed.outcome !== null} />}
      />
    </GamePage>
  );
}

export function LessonPage({ game }: { game: string }): ReactNode {
  const { data: loaded, error } = useQuery({
    queryKey: ["lesson", game],
    queryFn: () => prepare(game),
    staleTime: Infinity,
  });
  if (error) return <ErrorPage title={text.didNotLoad} message={error.message} canRetry />;
  return loaded ? <Lesson {...loaded} /> : <Loading />;
}
