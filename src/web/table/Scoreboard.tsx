import type { ReactNode } from "react";
import type { Seat } from "../../engine/game.ts";
import { count } from "../../engine/words.ts";
import type { SeatInfo } from "../../protocol/messages.ts";
import styles from "./GameOver.module.css";

interface ScoreboardProps {
  title: string;
  seats: SeatInfo[];
  /** Of a game that the seats do not count yet. */
  winners?: Seat[];
}

export function Scoreboard({ title, seats, winners = [] }: ScoreboardProps): ReactNode {
  const scores = seats
    .map(({ name, wins }, seat) => ({ seat, name, wins: wins + Number(winners.includes(seat)) }))
    .filter(({ name }) => name !== null);
  return (
    <section className={styles.scoreboard} aria-label="Scoreboard">
      <h3>{title}</h3>
      <ol>
        {scores
          .sort((a, b) => b.wins - a.wins)
          .map(({ seat, name, wins }) => (
            <li key={seat}>
              <bdi>{name}</bdi> <strong>{count(wins, "win")}</strong>
            </li>
          ))}
      </ol>
    </section>
  );
}
