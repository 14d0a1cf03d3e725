import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import * as common from "../text/common.ts";
import * as text from "../text/home.ts";
import styles from "./GameCard.module.css";
import { useNewTable } from "./use-new-table.ts";

export function GameCard({ game }: { game: CatalogueEntry }): ReactNode {
  const { isBusy, create } = useNewTable(game);
  const entry = SCREENS[game.id];
  return (
    <article className={styles.card} aria-label={game.title}>
      <div className={styles.cover}>
        <img src={entry?.cover} alt="" onClick={() => isBusy || create("bots")} />
        <span>{text.playerCounts(game.playerCounts)}</span>
      </div>
      <h2>{game.title}</h2>
      <p>{game.summary}</p>
      <div className={styles.buttons}>
        <Button look="primary" disabled={isBusy} onClick={() => create("bots")}>
          {common.playAgainstBots}
        </Button>
        <Button disabled={isBusy} onClick={() => create("friends")}>
          {common.playWithFriends}
        </Button>
      </div>
      {game.ladder && (
        <Link href={`/${game.id}/alone`} className={clsx(buttonClass("quiet"), styles.alone)}>
          <Icon name="ladder" />
          {text.alone}
        </Link>
      )}
      <div className={styles.extras}>
        {entry?.lesson && (
          <Link href={`/${game.id}/learn`} className={buttonClass("quiet")}>
            {text.learn}
          </Link>
        )}
        <Button look="quiet" disabled={isBusy} onClick={() => create("set-up")}>
          {text.setUpTable}
        </Button>
        {entry?.editor && (
          <Link href={`/${game.id}/edition`} className={buttonClass("quiet")}>
            {text.ownBox}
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
