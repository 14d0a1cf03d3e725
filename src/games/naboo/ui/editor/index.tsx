import type { ReactNode } from "react";
import { choicesOf } from "../../../../engine/sheet-forms.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { GameEditor } from "../../../../widgets/editor/editor.ts";
import { FIGURES } from "../../edition/checks.ts";
import { naboo } from "../../index.ts";
import { MODELS, type Pieces } from "../../rules/pieces.ts";
import type { Naboo } from "../../rules/state.ts";
import { ENDINGS, FIGURE_SHEET as SHEET } from "../../text/box.ts";
import { SIDE_NAMES } from "../../text/names.ts";
import { Portrait } from "../art/Drawing.tsx";
import styles from "../Pages.module.css";
import { BoardEditor } from "./BoardEditor.tsx";

function LastRow({ pieces }: { pieces: Pieces }): ReactNode {
  return (
    <ul className={styles.row}>
      {pieces.figures.slice(-1).map((fighter) => (
        <li key={fighter.name}>
          <Portrait fighter={fighter} />
          {fighter.name}
        </li>
      ))}
    </ul>
  );
}

export const editor: GameEditor<Naboo> = {
  game: naboo,
  sheets: [
    {
      file: FIGURES,
      title: SHEET.title,
      add: SHEET.add,
      isDeck: false,
      fields: [
        { control: "text", heading: "name", label: SHEET.name },
        {
          control: "choice",
          heading: "side",
          label: SHEET.side,
          choices: choicesOf({ naboo: SIDE_NAMES[0], federation: SIDE_NAMES[1] }),
          start: "naboo",
        },
        {
          control: "choice",
          heading: "model",
          label: SHEET.model,
          choices: MODELS.map((id) => ({ id, label: capitalised(id) })),
          start: "guard",
        },
        { control: "text", heading: "start", label: SHEET.start },
        {
          control: "choice",
          heading: "commander",
          label: SHEET.commander,
          choices: choicesOf(SHEET.commanders),
          start: "1",
        },
      ],
    },
  ],
  namesIn: () => ({}),
  piecesOf: (pieces) => pieces,
  LastRow,
  Board: BoardEditor,
  endings: ENDINGS,
};
