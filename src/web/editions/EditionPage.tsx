import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { navigate, useHistoryState } from "wouter/use-browser-location";
import * as z from "zod/mini";
import { MANIFEST } from "../../editions/manifest.ts";
import { SCREENS } from "../../games/screens.ts";
import type { Box } from "../../protocol/boxes.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import type { GameEditor } from "../../widgets/editor/editor.ts";
import { TopBar } from "../parts/GamePage.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import { Loading, ErrorPage } from "../parts/MessagePage.tsx";
import { gamesQuery } from "../queries.ts";
import * as common from "../text/common.ts";
import * as text from "../text/editions.ts";
import { useTitle } from "../use-title.ts";
import { boardEditingOf } from "./board-editing.ts";
import { boxesOf } from "./box-store.ts";
import { BoxOverview } from "./BoxOverview.tsx";
import styles from "./EditionPage.module.css";
import { type OpenBox, useOpenBox } from "./open-box.ts";
import { Preview } from "./Preview.tsx";
import { RawFile } from "./RawFile.tsx";
import { SheetView } from "./SheetView.tsx";
import { TapeView } from "./TapeView.tsx";
import { useBoxes } from "./use-boxes.ts";
import { useImports } from "./use-imports.ts";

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

function BoardView({ game, box }: { game: CatalogueEntry; box: OpenBox }): ReactNode {
  const { editor, playable } = box;
  const editing = boardEditingOf(box);
  if (!editing) return <RawFile box={box} file={MANIFEST} />;
  return (
    <>
      <div className={styles.settings}>
        <editor.Board {...editing} />
      </div>
      {playable && <Preview game={game} editor={editor} playable={playable} />}
    </>
  );
}

/** The editor of one of a box's files. */
function partOf(
  game: CatalogueEntry,
  box: OpenBox,
  file: string | undefined,
): { title: string; view: ReactNode } | null {
  const { sheets, tape } = box.editor;
  const form = sheets.find((sheet) => sheet.file === file);
  if (form) return { title: form.title, view: <SheetView key={file} box={box} form={form} /> };
  if (tape && tape.form.file === file)
    return { title: text.markVideo, view: <TapeView box={box} tape={tape} /> };
  return file === MANIFEST ? { title: text.boardAndDice, view: <BoardView game={game} box={box} /> } : null;
}

function BoxPage({
  game,
  editor,
  stored,
}: {
  game: CatalogueEntry;
  editor: GameEditor;
  stored: Box[];
}): ReactNode {
  const boxes = useBoxes(game.id, stored);
  const box = useOpenBox(editor, boxes.open.files, boxes.change);
  const imports = useImports(editor.game, boxes);
  const [isOver, dropping] = useDropping(imports.add);
  // The open file is an entry in the tab's history, so that Back leaves it and a reload does not.
  const file = z.object({ file: z.string() }).safeParse(useHistoryState()).data?.file;
  const part = partOf(game, box, file);
  useTitle(text.title(game.title));
  useEffect(() => {
    scrollTo(0, 0);
  }, [file]);
  return (
    <div className={clsx(styles.page, isOver && styles.dropping)} {...(!part && dropping)}>
      <TopBar title={part?.title ?? game.title}>
        <IconButton
          icon="undo"
          data-repeats
          label={text.undo}
          disabled={boxes.open.earlier.length === 0}
          onClick={boxes.undo}
        />
        {part && <IconButton icon="close" label={text.backToBox} onClick={() => history.back()} />}
      </TopBar>
      <main>
        {boxes.isUnkept && (
          <p role="alert" className={styles.unkept}>
            {text.notKept}
          </p>
        )}
        {part?.view ?? (
          <BoxOverview
            {...{ game, boxes, box, imports }}
            onOpen={(opened) => navigate(location.href, { state: { file: opened } })}
          />
        )}
      </main>
    </div>
  );
}

export function EditionPage({ id }: { id: string }): ReactNode {
  const entry = SCREENS[id];
  const games = useQuery(gamesQuery);
  const loaded = useQuery({
    queryKey: ["editor", id],
    queryFn: () => Promise.all([entry?.editor?.(), boxesOf(id)]),
    gcTime: 0,
    staleTime: Infinity,
  });
  const error = games.error ?? loaded.error;
  if (error) return <ErrorPage title={common.pageDidNotLoad} message={error.message} canRetry />;
  if (!games.data || !loaded.data) return <Loading />;
  const game = games.data.find((candidate) => candidate.id === id);
  const [module, stored] = loaded.data;
  if (!game || !module) return <ErrorPage title={common.nothingHere} message={common.noSuchPage} />;
  return <BoxPage game={game} editor={module.editor} stored={stored} />;
}
