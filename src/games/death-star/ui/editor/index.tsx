import type { ReactNode } from "react";
import type { GameEditor } from "../../../../widgets/editor/editor.ts";
import { FILES } from "../../edition/checks.ts";
import { namesIn } from "../../edition/names.ts";
import { deathStar } from "../../index.ts";
import type { Pieces } from "../../rules/pieces.ts";
import type { DeathStar } from "../../rules/state.ts";
import { ENDINGS } from "../../text/box.ts";
import styles from "../Gallery.module.css";
import { MissionCard, WholeDataCard, WholeForceCard } from "../Gallery.tsx";
import { BoardEditor } from "./BoardEditor.tsx";
import { sheets, tape } from "./forms.ts";

function LastRow({ file, pieces }: { file: string; pieces: Pieces }): ReactNode {
  const [data, force, mission] = [pieces.dataCards.at(-1), pieces.forceCards.at(-1), pieces.missions.at(-1)];
  return (
    <div className={styles.gallery}>
      <div className={styles.row}>
        {file === FILES.data && data && <WholeDataCard pieces={pieces} card={data} />}
        {file === FILES.force && force && <WholeForceCard card={force} />}
        {file === FILES.missions && mission && <MissionCard pieces={pieces} mission={mission} />}
      </div>
    </div>
  );
}

export const editor: GameEditor<DeathStar> = {
  game: deathStar,
  sheets,
  namesIn,
  piecesOf: ({ pieces }) => pieces,
  LastRow,
  Board: BoardEditor,
  tape,
  endings: ENDINGS,
};
