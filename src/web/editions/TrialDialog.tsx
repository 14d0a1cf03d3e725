import { type ReactNode, useEffect, useState } from "react";
import type { TrialReport } from "../../boxes/trial.ts";
import { withoutPictures } from "../../editions/pictures.ts";
import type { EditionFiles } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { GameEditor } from "../../widgets/editor/editor.ts";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/trial.ts";
import styles from "./Panel.module.css";

const GAMES = 300;
const ENOUGH_FOR_TIME = 5;
/** With fewer games, a card may only not have come up yet. */
const ENOUGH_FOR_CARDS = 50;

function Findings({ report, endings }: { report: TrialReport; endings: GameEditor["endings"] }): ReactNode {
  const { deadCards, dominantCards, finished, winners } = report;
  return (
    <>
      <h3>{text.doGamesEnd}</h3>
      <p>{text.howGamesEnd(report)}</p>
      <ul>
        {report.endings.map(({ ending, share }) => (
          <li key={ending}>{text.ending(endings[ending] ?? ending, share)}</li>
        ))}
      </ul>
      {winners.length > 0 && <h3>{text.whoWins}</h3>}
      {winners.map(({ role, holders }) => (
        <p key={role}>{text.winsBy(role, holders)}</p>
      ))}
      {deadCards && finished >= ENOUGH_FOR_CARDS && (
        <>
          <h3>{text.whichCards}</h3>
          <p>{text.cardVerdicts(deadCards, dominantCards ?? [])}</p>
        </>
      )}
    </>
  );
}

interface TrialDialogProps {
  editor: GameEditor;
  files: EditionFiles;
  onClose: () => void;
}

export function TrialDialog({ editor, files, onClose }: TrialDialogProps): ReactNode {
  const [report, setReport] = useState<TrialReport | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [seconds, setSeconds] = useState(0);
  const [isStopped, setStopped] = useState(false);
  const played = report?.played ?? 0;
  const isRunning = !isStopped && failure === null && played < GAMES;
  useEffect(() => {
    if (!isRunning) return undefined;
    const worker = new Worker(new URL("./trial-worker.ts", import.meta.url), { type: "module" });
    const started = performance.now();
    worker.onmessage = ({ data }: MessageEvent<TrialReport | string>) => {
      if (typeof data === "string") setFailure(data);
      else setReport(data);
      setSeconds((performance.now() - started) / 1000);
    };
    worker.onerror = () => setFailure(text.didNotLoad);
    worker.postMessage({ game: editor.game.id, files: withoutPictures(files), games: GAMES });
    return () => worker.terminate();
  }, [editor, files, isRunning]);

  return (
    <Dialog
      title={text.title}
      size="wide"
      onClose={onClose}
      footer={isRunning && <Button onClick={() => setStopped(true)}>{text.stop}</Button>}
    >
      <div className={styles.trial}>
        <label>
          {text.progress(played, GAMES, editor.game.suggestedPlayers)}
          <progress value={played} max={GAMES} />
        </label>
        {isRunning && played >= ENOUGH_FOR_TIME && (
          <small>{text.timeLeft((seconds / played) * (GAMES - played))}</small>
        )}
        {failure && <p role="alert">{failure}</p>}
        {report && <Findings report={report} endings={editor.endings} />}
        <p role="status">
          <small>{!isRunning && text.onlyBots}</small>
        </p>
      </div>
    </Dialog>
  );
}
