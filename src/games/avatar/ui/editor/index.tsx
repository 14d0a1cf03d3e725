import type { ReactNode } from "react";
import type { Field } from "../../../../engine/sheet-forms.ts";
import type { GameEditor } from "../../../../widgets/editor/editor.ts";
import { namesIn } from "../../edition/names.ts";
import { EFFECTS, REQUIREMENTS } from "../../edition/phrases.ts";
import { CARDS, CHALLENGES } from "../../edition/read.ts";
import { avatar } from "../../index.ts";
import type { Pieces } from "../../rules/pieces.ts";
import type { Avatar } from "../../rules/state.ts";
import { ENDINGS, SHEETS } from "../../text/box.ts";
import { AvatarCards, TerritoryCards } from "../Gallery.tsx";
import { BoardEditor } from "./BoardEditor.tsx";

const NAME: Field = { control: "text", heading: "name", label: SHEETS.name };
const WORDS = { heading: "text", isPrinted: false };

function LastRow({ file, pieces }: { file: string; pieces: Pieces }): ReactNode {
  if (file === CARDS) return <TerritoryCards pieces={pieces} from={pieces.cards.length - 1} />;
  return <AvatarCards pieces={{ ...pieces, challenges: pieces.challenges.slice(-1) }} />;
}

export const editor: GameEditor<Avatar> = {
  game: avatar,
  sheets: [
    {
      file: CARDS,
      title: SHEETS.cards,
      add: SHEETS.add,
      isDeck: true,
      countHeading: "copies",
      hasPictures: true,
      fields: [
        { control: "effect", heading: "effect", label: SHEETS.effect, vocabulary: EFFECTS, words: WORDS },
        { control: "number", heading: "cost", label: SHEETS.cost, least: 0, start: "1" },
        { control: "number", heading: "copies", label: SHEETS.copies, least: 1, start: "1" },
        NAME,
      ],
    },
    {
      file: CHALLENGES,
      title: SHEETS.challenges,
      add: SHEETS.add,
      isDeck: true,
      hasPictures: true,
      fields: [
        {
          control: "effect",
          heading: "requirement",
          label: SHEETS.requirement,
          vocabulary: REQUIREMENTS,
          words: WORDS,
        },
        NAME,
      ],
    },
  ],
  namesIn,
  piecesOf: (pieces) => pieces,
  LastRow,
  Board: BoardEditor,
  endings: ENDINGS,
};
