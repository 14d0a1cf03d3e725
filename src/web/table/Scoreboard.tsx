import type { ReactNode } from "react";
import type { Seat } from "../../engine/game.ts";
import type { SeatInfo } from "../../protocol/messages.ts";
import * as text from "../text/table.tsx";
import styles from "./GameOver.module.css";

interface ScoreboardProps {
  gamesPlayed: number;
  seats: SeatInfo[];
  /** Of a game that the seats do not count yet. */
  winners?: Seat[];
}

export function Scoreboard({ gamesPlayed, seats, winners = [] }: ScoreboardProps): ReactNode {
  const scores = seats
    .map(({ name, wins }, seat) => ({ seat, name, wins: wins + Number(winners.includes(seat)) }))
    .filter(({ name }) => name !== null);
  return (
    <section className={styles.scoreboard} aria-label={text.scoreboard}>
      <h3>{text.tonight(gamesPlayed)}</h3>
      <ol>
        {scores
          .sort((a, b) => b.wins - a.wins)
          .map(({ seat, name, wins }) => (
            <li key={seat}>
              <bdi>{name}</bdi> <strong>{text.wins(wins)}</strong>
            </li>
          ))}
      </ol>
    </section>
  );
}
