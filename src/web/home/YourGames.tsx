import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { allOf } from "../../engine/words.ts";
import { SCREENS } from "../../games/screens.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { useTitle } from "../useTitle.ts";
import { useYourGames, type YourGame } from "./useYourGames.ts";
import styles from "./YourGames.module.css";

function standing({ status, isYourTurn, waitingOn, seats, outcome }: YourGame): string {
  const names = (of: number[]): string => allOf(of.map((seat) => seats[seat]?.name ?? ""));
  if (status === "waiting") return "In the lobby";
  if (outcome) return outcome.winners.length > 0 ? `Won by ${names(outcome.winners)}` : "Nobody won";
  if (isYourTurn) return "Your turn";
  return waitingOn.length > 0 ? `Waiting for ${names(waitingOn)}` : "Under way";
}

interface ListProps {
  tables: YourGame[];
  games: CatalogueEntry[];
  onForget?: (id: string) => void;
}

function List({ tables, games, onForget }: ListProps): ReactNode {
  return (
    <ul className={styles.list}>
      {tables.map((table) => (
        <li key={table.id} className={clsx(table.isYourTurn && styles.yourTurn)}>
          <Link href={`/table/${table.id}`}>
            <img src={SCREENS[table.game]?.cover} alt="" />
            <span>
              <strong>{games.find(({ id }) => id === table.game)?.title}</strong>
              <small>{table.seats.flatMap(({ name }) => name ?? []).join(", ")}</small>
              <em>{standing(table)}</em>
            </span>
          </Link>
          {onForget && (
            <IconButton icon="close" label="Take off this list" onClick={() => onForget(table.id)} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function YourGames({ games }: { games: CatalogueEntry[] }): ReactNode {
  const { tables, forget } = useYourGames();
  const going = tables.filter(({ status }) => status !== "over");
  const finished = tables.filter(({ status }) => status === "over");
  useTitle(going.some(({ isYourTurn }) => isYourTurn) ? "Your turn" : undefined);
  if (tables.length === 0) return null;
  return (
    <section className={styles.section} aria-label="Your games">
      {going.length > 0 && (
        <>
          <h2>Your games in progress</h2>
          <List
            tables={going.toSorted((a, b) => Number(b.isYourTurn) - Number(a.isYourTurn))}
            games={games}
          />
        </>
      )}
      {finished.length > 0 && (
        <details>
          <summary>Finished games ({finished.length})</summary>
          <List tables={finished} games={games} onForget={forget} />
        </details>
      )}
    </section>
  );
}
