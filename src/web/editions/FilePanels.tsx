import clsx from "clsx";
import type { ReactNode } from "react";
import { host } from "#host/host.ts";
import { bundledEdition } from "../../editions/bundled-editions.ts";
import { exportedEdition } from "../../editions/export.ts";
import { zipOf } from "../../editions/zip.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { FileButton } from "../../widgets/FileButton.tsx";
import { DownloadLink } from "../parts/DownloadLink.tsx";
import { saveFile } from "../parts/save-file.ts";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/editions.ts";
import type { OpenBox } from "./open-box.ts";
import styles from "./Panel.module.css";
import { Panel, Panels } from "./Panel.tsx";
import type { Imports } from "./use-imports.ts";

async function exportBox({ editor: { game }, files, playable }: OpenBox): Promise<void> {
  const zip = await zipOf(exportedEdition(game, bundledEdition(game.id), playable?.files ?? files));
  saveFile(new Blob([zip], { type: "application/zip" }), `${game.id}.zip`);
}

export function FilePanels({
  box,
  imports: { add, uses, failure },
}: {
  box: OpenBox;
  imports: Imports;
}): ReactNode {
  const { id } = box.editor.game;
  return (
    <Panels title={text.asFiles}>
      <Panel title={text.downloadStep}>
        <p>{text.downloadHelp}</p>
        <Button onClick={() => toastOnFailure(exportBox(box))}>{text.exportBox}</Button>
        <DownloadLink
          className={buttonClass()}
          fileName={`${id}.zip`}
          findAddress={() => host.editionAddress(id)}
        >
          {text.download}
        </DownloadLink>
      </Panel>
      <Panel title={text.uploadStep}>
        <p>{text.uploadHelp}</p>
        <FileButton label={text.chooseFiles} look="plain" multiple onFiles={add} />
        {failure && <p className={styles.refused}>{failure}</p>}
        <ul className={styles.uses} aria-label={text.yourFiles} aria-live="polite">
          {uses.map(({ path, usedAs, note, isDoubtful }, index) => (
            <li key={index} className={clsx(isDoubtful && styles.doubtful)}>
              <b>
                <bdi>{path}</bdi>
              </b>{" "}
              {usedAs === null ? text.notUsed : text.usedAs(usedAs)} {note}
            </li>
          ))}
        </ul>
      </Panel>
    </Panels>
  );
}
