import type { ReactNode } from "react";
import type { Rung } from "../../engine/ladder.ts";
import { botPortrait } from "../../engine/portraits.ts";
import { Portrait } from "../../widgets/Portrait.tsx";
import * as text from "../text/alone.ts";
import styles from "./Opponent.module.css";

interface OpponentProps {
  rung: Rung;
  /** A small line over the title. */
  standing: ReactNode;
  isSpeaking: boolean;
}

export function Opponent({ rung, standing, isSpeaking }: OpponentProps): ReactNode {
  const seat = rung.seats.findIndex((bot) => bot?.name === rung.opponent);
  return (
    <div className={styles.opponent}>
      <Portrait portrait={botPortrait(rung.opponent, seat)} />
      <div>
        <small>{standing}</small>
        <h3>{rung.title}</h3>
        {isSpeaking && <p className={styles.line}>{text.quoted(rung.line)}</p>}
        <p>{rung.terms}</p>
      </div>
    </div>
  );
}
