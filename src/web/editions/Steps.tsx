import type { ReactNode } from "react";
import { host } from "#host/host.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { useNewTable } from "../home/use-new-table.ts";
import { FileButton } from "../../widgets/FileButton.tsx";
import { DownloadLink } from "../parts/DownloadLink.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import * as common from "../text/common.ts";
import * as text from "../text/editions.ts";
import styles from "./Steps.module.css";
import type { Draft } from "./use-draft.ts";

export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li className={styles.step}>
      <h2>{title}</h2>
      {children}
    </li>
  );
}

function draftStatus({ files, result }: Draft): string {
  if (!result) return text.checking;
  if (!result.kept) {
    const { problems, message } = result;
    return problems.length > 0 ? text.mendProblems(problems.length) : message;
  }
  if (files.length === 0) return text.builtIn;
  const borrowed = result.kept.files.filter(({ isGiven }) => !isGiven).map(({ name }) => name);
  return borrowed.length > 0 ? text.readyWithBuiltIn(borrowed) : text.ready;
}

export function Steps({ game, draft }: { game: CatalogueEntry; draft: Draft }): ReactNode {
  const edition = draft.result?.kept;
  const { isBusy, create } = useNewTable(game, edition?.id);
  return (
    <ol className={styles.steps}>
      <Step title={text.downloadStep}>
        <p>{text.downloadHelp}</p>
        <DownloadLink
          className={buttonClass()}
          fileName={`${game.id}.zip`}
          findAddress={() => host.editionAddress(game.id)}
        >
          {text.download}
        </DownloadLink>
      </Step>
      <Step title={text.uploadStep}>
        <p>{text.uploadHelp}</p>
        {draft.files.length > 0 && (
          <ul className={styles.files} aria-label={text.yourFiles}>
            {draft.files.map((file) => (
              <li key={file.name}>
                <span>{file.name}</span>
                <IconButton
                  icon="close"
                  label={text.removeFile(file.name)}
                  onClick={() => draft.remove(file)}
                />
              </li>
            ))}
          </ul>
        )}
        <FileButton label={text.chooseFiles} multiple onFiles={draft.add} />
      </Step>
      <Step title={text.playStep}>
        <p role="status" className={draft.result && !edition ? styles.refused : undefined}>
          {draftStatus(draft)}
        </p>
        <div className={styles.buttons}>
          <Button
            look={draft.files.length > 0 ? "primary" : "plain"}
            disabled={isBusy || !edition}
            onClick={() => create("bots")}
          >
            {common.playAgainstBots}
          </Button>
          <Button disabled={isBusy || !edition} onClick={() => create("friends")}>
            {common.playWithFriends}
          </Button>
        </div>
      </Step>
    </ol>
  );
}
