import type { ReactNode } from "react";
import { allOf, count } from "../../engine/words.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { useNewTable } from "../home/use-new-table.ts";
import { FileButton } from "../../widgets/FileButton.tsx";
import { IconButton } from "../parts/IconButton.tsx";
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
  if (!result) return "Checking…";
  if (!result.kept) {
    const { problems, message } = result;
    return problems.length > 0
      ? `Mend the ${count(problems.length, "problem")} below, and choose the files again.`
      : message;
  }
  if (files.length === 0) return "This is the built-in edition, until you choose files of your own.";
  const borrowed = result.kept.files.filter(({ isGiven }) => !isGiven).map(({ name }) => name);
  return borrowed.length > 0 ? `Ready to play, with the built-in ${allOf(borrowed)}.` : "Ready to play.";
}

export function Steps({ game, draft }: { game: CatalogueEntry; draft: Draft }): ReactNode {
  const edition = draft.result?.kept;
  const { isBusy, create } = useNewTable(game, edition?.id);
  return (
    <ol className={styles.steps}>
      <Step title="Download">
        <p>The board and dice are a text file. Each deck is a sheet that any spreadsheet opens.</p>
        <a className={buttonClass()} href={`api/games/${game.id}/edition.zip`} download>
          Download the built-in edition
        </a>
      </Step>
      <Step title="Edit and upload">
        <p>Choose a zip, or only the files that you changed. You can also drop them on this page.</p>
        {draft.files.length > 0 && (
          <ul className={styles.files} aria-label="Your files">
            {draft.files.map((file) => (
              <li key={file.name}>
                <span>{file.name}</span>
                <IconButton icon="close" label={`Remove ${file.name}`} onClick={() => draft.remove(file)} />
              </li>
            ))}
          </ul>
        )}
        <FileButton label="Choose files" multiple onFiles={draft.add} />
      </Step>
      <Step title="Play">
        <p role="status" className={draft.result && !edition ? styles.refused : undefined}>
          {draftStatus(draft)}
        </p>
        <div className={styles.buttons}>
          <Button
            look={draft.files.length > 0 ? "primary" : "plain"}
            disabled={isBusy || !edition}
            onClick={() => create("bots")}
          >
            Play against bots
          </Button>
          <Button disabled={isBusy || !edition} onClick={() => create("friends")}>
            Play with friends
          </Button>
        </div>
      </Step>
    </ol>
  );
}
