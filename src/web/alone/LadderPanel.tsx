import type { ReactNode } from "react";
import type { Rung } from "../../engine/ladder.ts";
import type { Solo } from "../../protocol/solo.ts";
import { Button } from "../../widgets/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import * as text from "../text/alone.ts";
import styles from "./LadderPanel.module.css";
import { Opponent } from "./Opponent.tsx";
import { hasTry, openRungs, type Progress } from "./progress.ts";
import type { Starter } from "./use-start.ts";

interface LadderPanelProps {
  rungs: Rung[];
  progress: Progress;
  starter: Starter;
}

function RungRow({ rung, rungs, progress, starter }: LadderPanelProps & { rung: Rung }): ReactNode {
  const number = rungs.indexOf(rung) + 1;
  const solo: Solo = { kind: "rung", rung: rung.id };
  const isOpen = number <= openRungs(rungs, progress);
  const isBeaten = progress.beaten.includes(rung.id);
  const isNext = isOpen && !isBeaten;
  const freshLabel = isBeaten ? text.playAgain : text.play;
  const standing = isBeaten ? (
    <>
      <Icon name="crown" /> {text.rungBeaten(number)}
    </>
  ) : (
    text.rungNumber(number)
  );
  return (
    <li aria-current={isNext && "step"} data-locked={isOpen ? undefined : ""}>
      <Opponent rung={rung} standing={standing} isSpeaking={isNext} />
      {isOpen ? (
        <Button
          look={isNext ? "primary" : "plain"}
          disabled={starter.isBusy}
          onClick={() => starter.start(solo)}
        >
          {hasTry(progress, solo) ? text.goOn : freshLabel}
        </Button>
      ) : (
        <span className={styles.lock} role="img" aria-label={text.locked} title={text.locked}>
          <Icon name="lock" />
        </span>
      )}
    </li>
  );
}

export function LadderPanel(props: LadderPanelProps): ReactNode {
  const { rungs, progress } = props;
  const beaten = rungs.filter(({ id }) => progress.beaten.includes(id));
  return (
    <section className={styles.panel} aria-label={text.ladder}>
      <header>
        <h2>{text.ladder}</h2>
        <p>{text.climbed(beaten.length, rungs.length)}</p>
      </header>
      <ol>
        {rungs.map((rung) => (
          <RungRow key={rung.id} rung={rung} {...props} />
        ))}
      </ol>
    </section>
  );
}
