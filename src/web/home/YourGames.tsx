import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { host } from "#host/host.ts";
import { SCREENS } from "../../games/screens.ts";
import { Button } from "../../widgets/Button.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import { useTitle } from "../use-title.ts";
import * as common from "../text/common.ts";
import * as text from "../text/home.ts";
import { isYourTurn, tableStatus } from "./table-status.ts";
import { useYourGames, type YourGame } from "./use-your-games.ts";
import styles from "./YourGames.module.css";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface EntryProps {
  table: YourGame;
  onForget: (id: string) => void;
}

function Entry({ table, onForget }: EntryProps): ReactNode {
  const { id, summary, joinedAt, seenAt } = table;
  const [isAsking, setAsking] = useState(false);
  const entry = SCREENS[summary?.game ?? ""];
  const joined = WHEN.format(joinedAt ?? seenAt);
  if (isAsking) {
    return (
      <li className={styles.asking}>
        <p>{host.hasServer ? text.forgetQuestion : text.deleteQuestion}</p>
        <Button onClick={() => onForget(id)}>{host.hasServer ? text.forget : text.deleteGame}</Button>
        <Button autoFocus onClick={() => setAsking(false)}>
          {text.keep}
        </Button>
      </li>
    );
  }
  return (
    <li className={clsx(isYourTurn(table) && styles.yourTurn)}>
      <Link href={`/table/${id}`}>
        {entry && <img src={entry.cover} alt="" />}
        <span>
          <strong>{entry?.title ?? text.unknownGame}</strong>
          <small>{summary?.seats.flatMap(({ name }) => name ?? []).join(", ")}</small>
          <small>{joined}</small>
          <em>{tableStatus(table, host.hasServer)}</em>
        </span>
      </Link>
      <IconButton
        icon="close"
        label={text.takeOffList}
        onClick={() => (host.hasServer && summary?.status === "over" ? onForget(id) : setAsking(true))}
      />
    </li>
  );
}

function List({ tables, onForget }: { tables: YourGame[]; onForget: EntryProps["onForget"] }): ReactNode {
  return (
    <ul className={styles.list}>
      {tables.map((table) => (
        <Entry key={table.id} table={table} onForget={onForget} />
      ))}
    </ul>
  );
}

export function YourGames(): ReactNode {
  const { tables, forget } = useYourGames();
  const isDone = ({ summary, lookupError }: YourGame): boolean =>
    summary?.status === "over" || lookupError === "missing";
  const inProgress = tables.filter((table) => !isDone(table));
  const finished = tables.filter(isDone);
  useTitle(inProgress.some(isYourTurn) ? common.yourTurn : undefined);
  if (tables.length === 0) return null;
  inProgress.sort((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a)));
  return (
    <section className={styles.section} aria-label={text.yourGames}>
      {inProgress.length > 0 && (
        <>
          <h2>{text.inProgress}</h2>
          <List tables={inProgress} onForget={forget} />
        </>
      )}
      {finished.length > 0 && (
        <details>
          <summary>{text.finishedGames(finished.length)}</summary>
          <List tables={finished} onForget={forget} />
        </details>
      )}
    </section>
  );
}
