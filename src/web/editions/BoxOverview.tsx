import type { ReactNode } from "react";
import { MANIFEST } from "../../editions/manifest.ts";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import * as text from "../text/editions.ts";
import { BoxContents } from "./BoxContents.tsx";
import styles from "./EditionPage.module.css";
import { FilePanels } from "./FilePanels.tsx";
import { MyBoxes } from "./MyBoxes.tsx";
import type { OpenBox } from "./open-box.ts";
import { OwnTape } from "./OwnTape.tsx";
import panel from "./Panel.module.css";
import { PlayPanel } from "./PlayPanel.tsx";
import { Preview } from "./Preview.tsx";
import { Problems } from "./Problems.tsx";
import type { Boxes } from "./use-boxes.ts";
import type { Imports } from "./use-imports.ts";

interface BoxOverviewProps {
  game: CatalogueEntry;
  boxes: Boxes;
  box: OpenBox;
  imports: Imports;
  onOpen: (file: string) => void;
}

export function BoxOverview({ game, boxes, box, imports, onOpen }: BoxOverviewProps): ReactNode {
  const { editor, playable } = box;
  const { tape } = editor;
  const { isSaved, open } = boxes;
  const entry = SCREENS[game.id];
  const doubtfulFiles = imports.failure ? 1 : imports.uses.filter(({ isDoubtful }) => isDoubtful).length;
  const parts = [
    ...editor.sheets,
    { file: MANIFEST, title: text.boardAndDice },
    ...(tape ? [tape.form] : []),
  ];
  const myBoxes = <MyBoxes editor={editor} boxes={boxes} />;
  return (
    <>
      <div className={styles.intro}>
        <img src={entry?.cover} alt="" />
        <div>
          <h2>{text.heading}</h2>
          {!isSaved && <p>{text.intro}</p>}
        </div>
      </div>
      <div className={panel.panels}>
        {!isSaved && myBoxes}
        <BoxContents key={open.id} box={box} name={open.name} onOpen={onOpen} />
        <PlayPanel {...{ game, box, isSaved, doubtfulFiles }} />
        {isSaved && myBoxes}
      </div>
      <Problems kind="problem" list={box.problems} parts={parts} onOpen={onOpen} />
      {tape && (
        <OwnTape
          {...{ game, box, tape }}
          example={entry?.exampleCueSheet}
          onFiles={imports.add}
          onMark={() => onOpen(tape.form.file)}
        />
      )}
      <FilePanels box={box} imports={imports} />
      {playable && (
        <>
          <Problems kind="warning" list={playable.warnings} />
          <Preview game={game} editor={editor} playable={playable} />
        </>
      )}
    </>
  );
}
