import type { ReactNode } from "react";
import { MANIFEST } from "../../editions/manifest.ts";
import { sum } from "../../engine/lists.ts";
import { Button } from "../../widgets/Button.tsx";
import { TextSetting } from "../../widgets/editor/settings.tsx";
import { Switch } from "../parts/Choice.tsx";
import { Icon } from "../parts/Icon.tsx";
import * as text from "../text/editions.ts";
import { boardEditingOf } from "./board-editing.ts";
import type { OpenBox } from "./open-box.ts";
import styles from "./Panel.module.css";
import { Panel } from "./Panel.tsx";

/** A box's name, and the way into each of its files. */
export function BoxContents({
  box,
  name,
  onOpen,
}: {
  box: OpenBox;
  name: string;
  onOpen: (file: string) => void;
}): ReactNode {
  const editing = boardEditingOf(box);
  const parts = [...box.editor.sheets, { file: MANIFEST, title: text.boardAndDice, isDeck: false }];
  return (
    <Panel title={text.inTheBox}>
      {editing && <TextSetting box={editing} label={text.boxName} value={name} to={(name) => ({ name })} />}
      <ul className={styles.parts}>
        {parts.map(({ file, title, isDeck }) => {
          const all = box.counts.filter((count) => count.file === file && file !== MANIFEST);
          const counts = isDeck ? all.slice(0, 1) : all;
          const total = (key: "actual" | "printed"): number => sum(counts.map((count) => count[key]));
          const isEmpty = counts.length > 0 && total("actual") === 0;
          const problems = isEmpty ? 0 : box.problems.filter((problem) => problem.file === file).length;
          return (
            <li key={file}>
              <Button onClick={() => onOpen(file)}>
                <span>{title}</span>{" "}
                {counts.length > 0 && <small>{text.outOf(total("actual"), total("printed"))}</small>}{" "}
                {problems > 0 && <small className={styles.refused}>{text.problems(problems)}</small>}
                <Icon name="forward" />
              </Button>
            </li>
          );
        })}
      </ul>
      {editing && (
        <Switch
          label={text.isRealBox}
          help={text.isRealBoxHelp}
          isOn={String(editing.settings.reconstructed) === "false"}
          onSwitch={(isReal) => editing.change({ reconstructed: !isReal })}
        />
      )}
    </Panel>
  );
}
