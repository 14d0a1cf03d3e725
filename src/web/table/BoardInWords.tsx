import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import type { ScreenClock } from "../../widgets/screen.ts";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/table.tsx";
import styles from "./BoardInWords.module.css";
import type { LogSource } from "./Log.tsx";
import { YOUR_MOVES } from "./YourMoves.tsx";

export function BoardInWords({
  screen,
  context,
  displayed,
  clock,
  onClose,
}: LogSource & { clock: ScreenClock; onClose: () => void }): ReactNode {
  return (
    <Dialog title={text.boardInWords} size="wide" onClose={onClose}>
      {screen.inWords(displayed.view, context, clock.now()).map(({ topic, sentences }, index) => (
        <section key={index} className={styles.topic}>
          <h3>{topic}</h3>
          <ul>
            {sentences.map((sentence, line) => (
              <li key={line}>{sentence}</li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}

function goToMoves(): void {
  const region = document.getElementById(YOUR_MOVES);
  (region?.querySelector("button") ?? region)?.focus();
}

/** The first stops for a keyboard or a screen reader. They show only while they have focus. */
export function Shortcuts({ hasMoves, onWords }: { hasMoves: boolean; onWords: () => void }): ReactNode {
  return (
    <nav className={styles.shortcuts} aria-label={text.shortcuts}>
      {hasMoves && <Button onClick={() => goToMoves()}>{text.goToMoves}</Button>}
      <Button onClick={onWords}>{text.askAboutBoard}</Button>
    </nav>
  );
}
