import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { SCREENS } from "../../games/screens.ts";
import { buttonClass } from "../../widgets/Button.tsx";
import { DAILY_FRAGMENT } from "../../widgets/daily/days.ts";
import { TopBar } from "../parts/GamePage.tsx";
import { ErrorPage, Loading } from "../parts/MessagePage.tsx";
import { gamesQuery } from "../queries.ts";
import * as text from "../text/alone.ts";
import * as common from "../text/common.ts";
import { useTitle } from "../use-title.ts";
import styles from "./AlonePage.module.css";
import { DailyPanel } from "./DailyPanel.tsx";
import { LadderPanel } from "./LadderPanel.tsx";
import { useProgress } from "./use-progress.ts";
import { useStart } from "./use-start.ts";

export function AlonePage({ id }: { id: string }): ReactNode {
  const { data: games, error } = useQuery(gamesQuery);
  const game = games?.find((candidate) => candidate.id === id);
  const progress = useProgress(id);
  const starter = useStart(id);
  useTitle(game && text.pageTitle(game.title));
  if (error) return <ErrorPage title={common.pageDidNotLoad} message={error.message} canRetry />;
  if (!games || !progress) return <Loading />;
  if (!game?.ladder) return <ErrorPage title={common.nothingHere} message={common.noSuchPage} />;
  return (
    <div className={styles.page}>
      <TopBar title={game.title} />
      <main className={styles.columns}>
        <DailyPanel
          title={game.title}
          cover={SCREENS[id]?.cover}
          setUps={game.ladder.daily}
          progress={progress}
          starter={starter}
        >
          {SCREENS[id]?.extraPages.map(
            ({ path, dailyLabel }) =>
              dailyLabel && (
                <Link key={path} href={`/${id}/${path}${DAILY_FRAGMENT}`} className={buttonClass()}>
                  {dailyLabel}
                </Link>
              ),
          )}
        </DailyPanel>
        <LadderPanel rungs={game.ladder.rungs} progress={progress} starter={starter} />
      </main>
      <footer>{text.keptHere}</footer>
    </div>
  );
}
