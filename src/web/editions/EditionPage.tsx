import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { type ComponentProps, type ReactNode, useState } from "react";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Loading, ErrorPage } from "../parts/MessagePage.tsx";
import { TopBar } from "../parts/GamePage.tsx";
import { gamesQuery } from "../queries.ts";
import { useTitle } from "../use-title.ts";
import * as common from "../text/common.ts";
import * as text from "../text/editions.ts";
import styles from "./EditionPage.module.css";
import { OwnTape } from "./OwnTape.tsx";
import { Preview } from "./Preview.tsx";
import { Problems } from "./Problems.tsx";
import { Steps } from "./Steps.tsx";
import { useDraft } from "./use-draft.ts";

function useDropping(onFiles: (files: File[]) => void): [boolean, ComponentProps<"div">] {
  const [isOver, setOver] = useState(false);
  const handlers: ComponentProps<"div"> = {
    onDragOver(event) {
      event.preventDefault();
      setOver(event.dataTransfer.types.includes("Files"));
    },
    onDragLeave: () => setOver(false),
    onDrop(event) {
      event.preventDefault();
      setOver(false);
      if (event.dataTransfer.files.length > 0) onFiles([...event.dataTransfer.files]);
    },
  };
  return [isOver, handlers];
}

function EditionUploader({ game }: { game: CatalogueEntry }): ReactNode {
  const draft = useDraft(game.id);
  const [isOver, dropping] = useDropping(draft.add);
  const { result } = draft;
  const entry = SCREENS[game.id];
  useTitle(text.title(game.title));
  return (
    <div className={clsx(styles.page, isOver && styles.dropping)} {...dropping}>
      <TopBar title={game.title} />
      <main>
        <div className={styles.intro}>
          <img src={entry?.cover} alt="" />
          <div>
            <h2>{text.heading}</h2>
            <p>{text.intro}</p>
          </div>
        </div>
        <Steps game={game} draft={draft} />
        {result?.kept === null && <Problems kind="problem" list={result.problems} />}
        {entry?.exampleCueSheet && <OwnTape game={game} draft={draft} example={entry.exampleCueSheet} />}
        {result?.kept && (
          <>
            <Problems kind="warning" list={result.kept.warnings} />
            <Preview game={game} edition={result.kept} />
          </>
        )}
      </main>
    </div>
  );
}

export function EditionPage({ id }: { id: string }): ReactNode {
  const { data: games, error } = useQuery(gamesQuery);
  if (error) return <ErrorPage title={common.pageDidNotLoad} message={error.message} canRetry />;
  if (!games) return <Loading />;
  const game = games.find((candidate) => candidate.id === id);
  if (!game || !SCREENS[id]?.hasEditions)
    return <ErrorPage title={common.nothingHere} message={common.noSuchPage} />;
  return <EditionUploader game={game} />;
}
