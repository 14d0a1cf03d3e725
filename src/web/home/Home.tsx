import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import mark from "../mark.svg";
import { gamesQuery } from "../queries.ts";
import { GameCard } from "./GameCard.tsx";
import styles from "./Home.module.css";
import { JoinByCode } from "./JoinByCode.tsx";
import { YourGames } from "./YourGames.tsx";

const TRY_AGAIN_EVERY = 5000;

export function Home(): ReactNode {
  const {
    data: games,
    error,
    refetch,
  } = useQuery({
    ...gamesQuery,
    refetchInterval: ({ state }) => state.status === "error" && TRY_AGAIN_EVERY,
  });
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <img src={mark} alt="" />
        <div>
          <h1>Gamenight</h1>
          <p>Out-of-print board games, back on the table.</p>
        </div>
        <JoinByCode />
      </header>
      <main>
        <YourGames />
        {error && (
          <div className={styles.error}>
            <h2>The games did not load</h2>
            <p role="alert">{error.message}</p>
            <Button onClick={() => void refetch()}>Try again</Button>
          </div>
        )}
        <section aria-label="Games" className={styles.games}>
          {games?.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </section>
      </main>
      {games && (
        <footer className={styles.footer}>
          <p>
            An unofficial fan work, with no tie to the games&apos; publishers or the films&apos; owners. The
            rules are the printed ones; the boards, cards and tape are our reconstructions.
          </p>
          <Link href="/replay" className={buttonClass("quiet")}>
            Open a record
          </Link>
        </footer>
      )}
    </div>
  );
}
