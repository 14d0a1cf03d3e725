import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Rung } from "../../engine/ladder.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { CopyLine } from "../../widgets/daily/CopyLine.tsx";
import * as text from "../text/alone.ts";
import { Opponent } from "./Opponent.tsx";
import styles from "./SoloEnding.module.css";
import type { SoloEnding } from "./use-solo-ending.ts";
import { useStart } from "./use-start.ts";

interface SoloEndingProps {
  game: CatalogueEntry;
  ending: SoloEnding;
}

/** The rung to offer: the next after a win, and the same after a loss. None after the top rung is won. */
function rungToOffer({ game, ending: { solo, hasWon } }: SoloEndingProps): Rung | undefined {
  const rungs = game.ladder?.rungs ?? [];
  const played = rungs.findIndex(({ id }) => solo.kind === "rung" && id === solo.rung);
  return played < 0 ? undefined : rungs[played + Number(hasWon)];
}

function RungNews({ game, ending }: SoloEndingProps): ReactNode {
  const rungs = game.ladder?.rungs ?? [];
  const rung = rungToOffer({ game, ending });
  if (!rung) return ending.hasWon && <h3>{text.topOfLadder}</h3>;
  const standing = (ending.hasWon ? text.upNext : text.notBeaten)(rungs.indexOf(rung) + 1, rungs.length);
  return <Opponent rung={rung} standing={standing} isSpeaking={ending.hasWon} />;
}

/** What this game means for the ladder, or the day's result. */
export function SoloNews({ game, ending }: SoloEndingProps): ReactNode {
  const { solo, day, failure } = ending;
  return (
    <div className={styles.news}>
      {solo.kind === "rung" ? <RungNews game={game} ending={ending} /> : <h3>{text.dailyOf(solo.date)}</h3>}
      {solo.kind === "daily" && day && (
        <CopyLine line={text.resultLine(game.title, solo.date, day.first, day.run)} />
      )}
      {day && day.first.table !== ending.table && <p>{text.firstTryStands}</p>}
      {failure && <p role="alert">{failure}</p>}
    </div>
  );
}

/** They take the place of a rematch and the choice of the next game. The `children` stand beside them. */
export function SoloButtons({
  game,
  ending,
  children,
}: SoloEndingProps & { children: ReactNode }): ReactNode {
  const { isBusy, start } = useStart(game.id);
  const rung = rungToOffer({ game, ending });
  return (
    <>
      {rung && (
        <Button look="primary" disabled={isBusy} onClick={() => start({ kind: "rung", rung: rung.id })}>
          {ending.hasWon ? text.nextRung : text.anotherTry}
        </Button>
      )}
      <Link href={`/${game.id}/alone`} className={buttonClass(rung ? "plain" : "primary")}>
        {ending.solo.kind === "rung" ? text.seeLadder : text.seeStreak}
      </Link>
      {children}
    </>
  );
}
