import type { ReactNode } from "react";
import type { Seat } from "../../engine/game.ts";
import type { TableInfo } from "../../protocol/messages.ts";
import { Portrait } from "../../widgets/Portrait.tsx";
import * as text from "../text/table.tsx";
import styles from "./GameOver.module.css";

interface ScoreboardProps {
  gamesPlayed: number;
  table: TableInfo;
  /** Of a game that the table does not count yet. */
  winners?: Seat[];
}

/** Everyone in a seat, and anyone else who has won tonight. */
export function Scoreboard({
  gamesPlayed,
  table: { seats, people },
  winners = [],
}: ScoreboardProps): ReactNode {
  const seated = seats.map(({ name, portrait, wins }, seat) => ({
    portrait,
    name,
    wins: wins + Number(winners.includes(seat)),
  }));
  const others = people.filter(({ seat, wins }) => seat === null && wins > 0);
  const scores = [...seated, ...others].filter(({ name }) => name !== null);
  return (
    <section className={styles.scoreboard} aria-label={text.scoreboard}>
      <h3>{text.tonight(gamesPlayed)}</h3>
      <ol>
        {scores
          .sort((a, b) => b.wins - a.wins)
          .map(({ name, portrait, wins }, place) => (
            <li key={place}>
              <Portrait portrait={portrait} /> <bdi>{name}</bdi> <strong>{text.wins(wins)}</strong>
            </li>
          ))}
      </ol>
    </section>
  );
}
