import type { ReactNode } from "react";
import { startingFiles } from "../../boxes/box-files.ts";
import { freeName } from "../../boxes/row-draft.ts";
import type { SheetForm } from "../../engine/sheet-forms.ts";
import { Button } from "../../widgets/Button.tsx";
import type { GameEditor } from "../../widgets/editor/editor.ts";
import { Select } from "../../widgets/editor/Select.tsx";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import * as text from "../text/editions.ts";
import styles from "./Panel.module.css";
import { Panel } from "./Panel.tsx";
import type { Boxes } from "./use-boxes.ts";

export function MyBoxes({
  editor: { game, sheets },
  boxes,
}: {
  editor: GameEditor;
  boxes: Boxes;
}): ReactNode {
  const { saved, open, isSaved } = boxes;
  const decks = sheets.filter(({ isDeck }) => isDeck);
  const name = freeName(
    text.myBox,
    saved.map((box) => ({ name: box.name })),
  );
  const start = (emptied: SheetForm[]): void => boxes.create(startingFiles(game.id, name, emptied));
  return (
    <Panel title={text.myBoxes}>
      {isSaved && (
        <Select
          label={text.openBox}
          choices={saved.map(({ id, name }) => ({ id, label: name }))}
          value={open.id}
          onChoose={(id) => boxes.choose(saved.find((box) => box.id === id) ?? open)}
        />
      )}
      <p>{text.whereKept}</p>
      <div className={styles.buttons}>
        {decks.length > 0 && (
          <Button look={isSaved ? "plain" : "primary"} onClick={() => start(decks)}>
            {text.startEmpty}
          </Button>
        )}
        <Button onClick={() => start([])}>{text.startFromBuiltIn}</Button>
      </div>
      {isSaved && (
        <ConfirmButton
          key={open.id}
          label={text.deleteBox}
          question={text.deleteQuestion(open.name)}
          onYes={boxes.remove}
        />
      )}
    </Panel>
  );
}
