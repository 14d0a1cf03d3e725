import { type ReactNode, useState } from "react";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button } from "../../widgets/Button.tsx";
import { useNewTable } from "../home/use-new-table.ts";
import * as common from "../text/common.ts";
import * as text from "../text/editions.ts";
import type { OpenBox } from "./open-box.ts";
import styles from "./Panel.module.css";
import { Panel } from "./Panel.tsx";
import { TrialDialog } from "./TrialDialog.tsx";
import { uploadBox } from "./upload-box.ts";

interface PlayPanelProps {
  game: CatalogueEntry;
  box: OpenBox;
  isSaved: boolean;
  /** How many of the files that were last chosen need a look. */
  doubtfulFiles: number;
}

function statusOf({ box, isSaved, doubtfulFiles }: PlayPanelProps): string {
  if (!box.playable) return text.mendProblems(box.problems.length);
  if (doubtfulFiles > 0) return text.readyButLook(doubtfulFiles);
  return isSaved ? text.ready : text.builtIn;
}

export function PlayPanel(props: PlayPanelProps): ReactNode {
  const { game, box, isSaved, doubtfulFiles } = props;
  const { playable } = box;
  const [isTrying, setTrying] = useState(false);
  const { isBusy, create } = useNewTable(game, () => uploadBox(game.id, playable?.files ?? box.files));
  return (
    <Panel title={text.playStep}>
      <p role="status" className={playable && doubtfulFiles === 0 ? undefined : styles.refused}>
        {statusOf(props)}
      </p>
      <div className={styles.buttons}>
        <Button
          look={isSaved ? "primary" : "plain"}
          disabled={isBusy || !playable}
          onClick={() => create("bots")}
        >
          {common.playAgainstBots}
        </Button>
        <Button disabled={isBusy || !playable} onClick={() => create("friends")}>
          {common.playWithFriends}
        </Button>
      </div>
      <p>{text.tryItHelp}</p>
      <Button disabled={!playable} onClick={() => setTrying(true)}>
        {text.tryIt}
      </Button>
      {isTrying && <TrialDialog editor={box.editor} files={box.files} onClose={() => setTrying(false)} />}
    </Panel>
  );
}
