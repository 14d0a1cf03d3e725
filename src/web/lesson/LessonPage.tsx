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
import { Loading, Trouble } from "../parts/MessagePage.tsx";
import { Banners, SoundButton, Stage, TopBar } from "../parts/GamePage.tsx";
import { gamesQuery, queryClient } from "../queries.ts";
import { Board } from "../table/GameArea.tsx";
import { Dock } from "../table/Dock.tsx";
import { Log } from "../table/Log.tsx";
import { YourMoves } from "../table/YourMoves.tsx";
import { useTitle } from "../use-title.ts";
import styles from "./LessonPage.module.css";
import { type Teaching, type Timing, useLesson } from "./use-lesson.ts";

const STILL_CLOCK = { now: () => 0, running: false };

interface Classroom {
  game: CatalogueEntry;
  runner: LessonRunner;
  screen: GameScreen;
  timeToShow: Timing;
}

async function prepare(id: string): Promise<Classroom> {
  const entry = SCREENS[id];
  const game = (await queryClient.fetchQuery(gamesQuery)).find((candidate) => candidate.id === id);
  if (!entry || !game) throw new Error("There is no such game.");
  if (!entry.lesson) throw new Error(`${game.title} has no lesson.`);
  const [{ lesson }, { screen }, edition, traits] = await Promise.all([
    entry.lesson(),
    entry.load(),
    api.builtInEdition(id),
    api.eventTraits(id),
  ]);
  const runner = new LessonRunner(lesson, await lesson.load(edition));
  return { game, runner, screen, timeToShow: ({ type }) => traits[type]?.showFor ?? 0 };
}

function Farewell({ game }: { game: CatalogueEntry }): ReactNode {
  const { isBusy, lay } = useNewTable(game);
  return (
    <>
      <Button look="primary" autoFocus disabled={isBusy} onClick={() => lay("bots")}>
        Play against bots
      </Button>
      <Link href="/" className={buttonClass()}>
        All games
      </Link>
    </>
  );
}

interface GuideProps {
  game: CatalogueEntry;
  teaching: Teaching;
  steps: number;
  hasHowToPlay: boolean;
}

function Guide({ game, teaching, steps, hasHowToPlay }: GuideProps): ReactNode {
  const { step, index, isRetry, isBusy, goOn } = teaching;
  const isLearners = step?.move && (step.move.seat ?? LEARNER) === LEARNER;
  return (
    <section className={styles.guide} aria-label="Guide">
      <progress className={styles.progress} aria-label="Progress" value={index} max={steps} />
      <div role="status">
        <p key={index}>
          {isRetry && <strong>Not quite. Try again. </strong>}
          {step?.say ?? "You won, and you know enough to play."}
          {!step && hasHowToPlay && " The question mark at a table has every rule."}
        </p>
      </div>
      {step ? (
        <Button look={isLearners || isBusy ? "plain" : "primary"} autoFocus onClick={goOn}>
          {isBusy ? "Skip" : isLearners ? "Show me" : "Next"}
        </Button>
      ) : (
        <Farewell game={game} />
      )}
    </section>
  );
}

function Lesson({ game, runner, screen, timeToShow }: Classroom): ReactNode {
  const teaching = useLesson(runner, screen, timeToShow);
  const { context, onShow, seat } = teaching;
  const shape = useShape();
  useTitle(`Learn ${game.title}`);
  if (!onShow || !seat) return <Loading />;
  return (
    <Stage theme={screen.theme} isDockOnTop={isPhone(shape)}>
      <TopBar title={`Learn ${game.title}`}>
        <SoundButton />
      </TopBar>
      <Banners>
        <Guide
          game={game}
          teaching={teaching}
          steps={runner.lesson.steps.length}
          hasHowToPlay={screen.HowToPlay !== undefined}
        />
      </Banners>
      <Board
        screen={screen}
        context={context}
        onShow={onShow}
        layout="whole"
        seats={[seat]}
        clock={STILL_CLOCK}
      />
      <Dock
        log={<Log screen={screen} context={context} onShow={onShow} />}
        moves={<YourMoves seats={[seat]} context={context} isOver={onShow.outcome !== null} />}
      />
    </Stage>
  );
}

export function LessonPage({ game }: { game: string }): ReactNode {
  const { data: classroom, error } = useQuery({
    queryKey: ["lesson", game],
    queryFn: () => prepare(game),
    staleTime: Infinity,
  });
  if (error) return <Trouble title="The lesson did not load" message={error.message} canRetry />;
  return classroom ? <Lesson {...classroom} /> : <Loading />;
}
