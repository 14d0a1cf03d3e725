import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { buttonClass, Button } from "../../widgets/Button.tsx";
import * as text from "../text/club.ts";
import styles from "./ClubPage.module.css";
import cup from "./cup.svg";
import { clubNowQuery } from "./queries.ts";
import { recallClub, rememberClub } from "./remembered-clubs.ts";
import type { OpenClub } from "./use-club.ts";

/** The way to the club's table. A member's device goes there by itself, once. Only the host has `onStart`. */
export function Tonight({ club, onStart }: { club: OpenClub; onStart?: () => void }): ReactNode {
  const { id, token, you } = club;
  const table = useQuery(clubNowQuery(id, [token])).data?.table;
  const [, navigate] = useLocation();
  useEffect(() => {
    if (!table || you === null || recallClub(id)?.table === table.id) return;
    rememberClub(id, { table: table.id });
    navigate(`/table/${table.id}`, { state: { tokens: [table.invite] } });
  }, [id, table, you, navigate]);
  return (
    <section className={styles.tonight} aria-label={text.tonight}>
      <img src={cup} alt="" />
      <div>
        <h2>{you === null ? text.welcomeHost : text.welcome(club.nameOf(you))}</h2>
        <p>{text.tally(club.members.length, club.gamesPlayed)}</p>
        <p role="status">
          {table ? text.tableIsOpen(club.titleOf(table.game)) : !onStart && text.waitingForNight}
        </p>
      </div>
      {table && (
        <Link
          href={`/table/${table.id}`}
          state={{ tokens: [table.invite] }}
          className={buttonClass("primary")}
        >
          {text.goToTable}
        </Link>
      )}
      {onStart && (
        <Button look={table ? "plain" : "primary"} onClick={() => onStart()}>
          {text.startNight}
        </Button>
      )}
    </section>
  );
}
