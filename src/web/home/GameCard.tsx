import type { ReactNode } from "react";
import { Link } from "wouter";
import { oneOf } from "../../engine/refusal.ts";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import styles from "./GameCard.module.css";
import { useNewTable } from "./use-new-table.ts";

function playerRange(counts: number[]): string {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return most > least && most - least + 1 === counts.length ? `${least}–${most}` : oneOf(counts);
}

export function GameCard({ game }: { game: CatalogueEntry }): ReactNode {
  const { isBusy, create } = useNewTable(game);
  const entry = SCREENS[game.id];
  return (
    <article className={styles.card} aria-label={game.title}>
      <div className={styles.cover}>
        <img src={entry?.cover} alt="" onClick={() => isBusy || create("bots")} />
        <span>{playerRange(game.playerCounts)} players</span>
      </div>
      <h2>{game.title}</h2>
      <p>{game.summary}</p>
      <div className={styles.buttons}>
        <Button look="primary" disabled={isBusy} onClick={() => create("bots")}>
          Play against bots
        </Button>
        <Button disabled={isBusy} onClick={() => create("friends")}>
          Play with friends
        </Button>
      </div>
      <div className={styles.extras}>
        {entry?.lesson && (
          <Link href={`/${game.id}/learn`} className={buttonClass("quiet")}>
            Learn to play
          </Link>
        )}
        <Button look="quiet" disabled={isBusy} onClick={() => create("set-up")}>
          Set up a table
        </Button>
        {entry?.hasEditions && (
          <Link href={`/${game.id}/edition`} className={buttonClass("quiet")}>
            Your own box
          </Link>
        )}
        {entry?.extraPages.map(({ path, label }) => (
          <Link key={path} href={`/${game.id}/${path}`} className={buttonClass("quiet")}>
            {label}
          </Link>
        ))}
      </div>
    </article>
  );
}
