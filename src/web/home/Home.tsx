import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { host } from "#host/host.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { useSignal } from "../../widgets/signal.ts";
import { YourClubs } from "../club/YourClubs.tsx";
import mark from "../mark.svg";
import { gamesQuery } from "../queries.ts";
import { restorations } from "../remembered.ts";
import * as common from "../text/common.ts";
import * as text from "../text/home.ts";
import { GameCard } from "./GameCard.tsx";
import styles from "./Home.module.css";
import { JoinByCode } from "./JoinByCode.tsx";
import { YourGames } from "./YourGames.tsx";

const TRY_AGAIN_EVERY = 5000;

export function Home(): ReactNode {
  const restored = useSignal(restorations);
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
          <h1>{common.productName}</h1>
          <p>{text.tagline}</p>
        </div>
        {host.hasServer && <JoinByCode />}
      </header>
      <main>
        <YourClubs key={`clubs ${restored}`} />
        <YourGames key={restored} />
        {error && (
          <div className={styles.error}>
            <h2>{text.gamesDidNotLoad}</h2>
            <p role="alert">{error.message}</p>
            <Button onClick={() => void refetch()}>{common.tryAgain}</Button>
          </div>
        )}
        <section aria-label={text.games} className={styles.games}>
          {games?.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </section>
        {games && host.HomePanel && <host.HomePanel />}
      </main>
      {games && (
        <footer className={styles.footer}>
          <p>{text.disclaimer}</p>
          <Link href="/replay" className={buttonClass("quiet")}>
            {common.openRecord}
          </Link>
        </footer>
      )}
    </div>
  );
}
