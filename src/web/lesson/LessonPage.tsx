import { type ReactNode, useCallback } from "react";
import { Link } from "wouter";
import { LEARNER, Tutor } from "../../engine/lesson.ts";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import type { GameScreen } from "../../widgets/screen.ts";
import { api } from "../api.ts";
import { useNewTable } from "../home/useNewTable.ts";
import { Loading, Trouble } from "../parts/Interlude.tsx";
import { SoundButton, Stage, TopBar } from "../parts/Stage.tsx";
import { Board } from "../table/Board.tsx";
import { Dock } from "../table/Dock.tsx";
import { Log } from "../table/Log.tsx";
import { YourMoves } from "../table/YourMoves.tsx";
import { useLoaded } from "../useLoaded.ts";
import { useTitle } from "../useTitle.ts";
import styles from "./LessonPage.module.css";
import { type Teaching, type Timing, useLesson } from "./useLesson.ts";

const STILL_CLOCK = { now: () => 0, running: false };

interface Classroom {
  game: CatalogueEntry;
  tutor: Tutor;
  screen: GameScreen;
  timeToShow: Timing;
}

async function prepare(id: string): Promise<Classroom> {
  const entry = SCREENS[id];
  const game = (await api.games()).find((candidate) => candidate.id === id);
  if (!entry || !game) throw new Error("There is no such game.");
  const [{ lesson }, { screen }, edition, traits] = await Promise.all([
    entry.lesson(),
    entry.load(),
    api.builtInEdition(id),
    api.eventTraits(id),
  ]);
  const tutor = new Tutor(lesson, await lesson.load(edition));
  return { game, tutor, screen, timeToShow: ({ type }) => traits[type]?.showFor ?? 0 };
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

function Guide({ game, teaching }: { game: CatalogueEntry; teaching: Teaching }): ReactNode {
  const { step, index, isRetry, isBusy, goOn } = teaching;
  const isLearners = step?.move && (step.move.seat ?? LEARNER) === LEARNER;
  return (
    <section className={styles.guide} aria-label="Guide">
      <div role="status">
        <p key={index}>
          {isRetry && <strong>Not quite. Try again. </strong>}
          {step?.say ?? "You won, and you know enough to play. The question mark at a table has every rule."}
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

function Lesson({ game, tutor, screen, timeToShow }: Classroom): ReactNode {
  const teaching = useLesson(tutor, screen, timeToShow);
  const { setting, onShow, seat, index } = teaching;
  useTitle(`Learn ${game.title}`);
  if (!onShow || !seat) return <Loading />;
  const progress = (
    <progress
      className={styles.progress}
      aria-label="Progress"
      value={index}
      max={tutor.lesson.steps.length}
    />
  );
  return (
    <Stage theme={screen.theme}>
      <TopBar title={`Learn ${game.title}`} status={progress}>
        <SoundButton />
      </TopBar>
      <Guide game={game} teaching={teaching} />
      <Board
        screen={screen}
        setting={setting}
        onShow={onShow}
        layout="whole"
        seats={[seat]}
        clock={STILL_CLOCK}
      />
      <Dock>
        <Log screen={screen} setting={setting} onShow={onShow} />
        <YourMoves seats={[seat]} setting={setting} isOver={onShow.outcome !== null} />
      </Dock>
    </Stage>
  );
}

export function LessonPage({ game }: { game: string }): ReactNode {
  const { value: classroom, error } = useLoaded(useCallback(() => prepare(game), [game]));
  if (error) return <Trouble title="The lesson did not load" message={error} canRetry />;
  return classroom ? <Lesson {...classroom} /> : <Loading />;
}
