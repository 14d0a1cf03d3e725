import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { host } from "#host/host.ts";
import { Button } from "../../widgets/Button.tsx";
import styles from "../home/YourGames.module.css";
import { IconButton } from "../parts/IconButton.tsx";
import * as text from "../text/home.ts";
import cup from "./cup.svg";
import { clubNowQuery, isMissing } from "./queries.ts";
import { forgetClub, recallClubs, type RememberedClub, tokensOf } from "./remembered-clubs.ts";

function Entry({ club, onForget }: { club: RememberedClub; onForget: () => void }): ReactNode {
  const { data: now, error } = useQuery(clubNowQuery(club.id, tokensOf(club)));
  const [isAsking, setAsking] = useState(false);
  const isGone = isMissing(error);
  if (isAsking) {
    return (
      <li className={styles.asking}>
        <p>{text.forgetClubQuestion}</p>
        <Button onClick={onForget}>{text.forget}</Button>
        <Button autoFocus onClick={() => setAsking(false)}>
          {text.keep}
        </Button>
      </li>
    );
  }
  return (
    <li className={clsx(now?.table && styles.yourTurn)}>
      <Link href={`/club/${club.id}`}>
        <img src={cup} alt="" />
        <span>
          <strong>{now?.name ?? club.name}</strong>
          <small>{club.token ? text.clubHost : text.clubMember}</small>
          <em>{isGone ? text.clubIsGone : now?.table && text.clubIsPlaying}</em>
        </span>
      </Link>
      {(host.hasServer || isGone) && (
        <IconButton icon="close" label={text.takeOffList} onClick={() => setAsking(true)} />
      )}
    </li>
  );
}

export function YourClubs(): ReactNode {
  const [clubs, setClubs] = useState(recallClubs);
  if (clubs.length === 0) return null;
  function forget(id: string): void {
    forgetClub(id);
    setClubs(recallClubs());
  }
  return (
    <section className={styles.section} aria-label={text.yourClubs}>
      <h2>{text.yourClubs}</h2>
      <ul className={styles.list}>
        {clubs.map((club) => (
          <Entry key={club.id} club={club} onForget={() => forget(club.id)} />
        ))}
      </ul>
    </section>
  );
}
