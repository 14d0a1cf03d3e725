import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import mark from "../mark.svg";
import { Trouble } from "../parts/Interlude.tsx";
import { useLoaded } from "../useLoaded.ts";
import { GameCard } from "./GameCard.tsx";
import styles from "./Home.module.css";
import { JoinByCode } from "./JoinByCode.tsx";
import { YourGames } from "./YourGames.tsx";

export function Home(): ReactNode {
  const { value: games, error } = useLoaded(api.games);
  if (error) return <Trouble title="The games did not load" message={error} canRetry />;
  return (
    <div className={styles.page}>
      <header className={styles.masthead}>
        <img src={mark} alt="" />
        <div>
          <h1>Gamenight</h1>
          <p>Out-of-print board games, back on the table.</p>
        </div>
        <JoinByCode />
      </header>
      <main>
        {games && <YourGames games={games} />}
        <section aria-label="Games" className={styles.shelf}>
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
