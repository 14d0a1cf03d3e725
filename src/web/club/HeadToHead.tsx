import { type ReactNode, useState } from "react";
import * as text from "../text/club.ts";
import styles from "./ClubPage.module.css";
import { MemberName } from "./MemberName.tsx";
import { Section } from "./Section.tsx";
import type { OpenClub } from "./use-club.ts";

/** One member against each of the others, which still fits a phone when there are fifty. */
export function HeadToHead({ club }: { club: OpenClub }): ReactNode {
  const [chosen, choose] = useState(club.you);
  const shown = club.members.find(({ id }) => id === chosen)?.id ?? club.standings[0]?.member;
  if (shown === undefined || club.rivalries.length === 0) return null;
  const rivalries = club.rivalries.filter(({ member }) => member === shown);
  const control = (
    <select
      aria-label={text.headToHeadOf}
      value={shown}
      onChange={({ target }) => choose(Number(target.value))}
    >
      {club.members.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <Section title={text.headToHead} control={control}>
      {rivalries.length === 0 && <p>{text.noRivals}</p>}
      {rivalries.map(({ rival, wins, losses, played }) => (
        <div
          key={rival}
          className={styles.rivalry}
          role="img"
          aria-label={text.rivalry(club.nameOf(shown), wins, club.nameOf(rival), losses, played)}
        >
          <MemberName club={club} member={shown} />
          <span className={styles.figure}>{text.score(wins, losses)}</span>
          <MemberName club={club} member={rival} />
          <span className={styles.bar}>
            <i style={{ flexGrow: wins }} />
            <i style={{ flexGrow: played - wins - losses }} />
            <i style={{ flexGrow: losses }} />
          </span>
          <small>{text.together(played)}</small>
        </div>
      ))}
    </Section>
  );
}
