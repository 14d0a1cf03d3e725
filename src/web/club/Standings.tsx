import { type ReactNode, useState } from "react";
import * as text from "../text/club.ts";
import styles from "./ClubPage.module.css";
import { MemberName } from "./MemberName.tsx";
import { Section } from "./Section.tsx";
import type { OpenClub } from "./use-club.ts";

export function Standings({ club }: { club: OpenClub }): ReactNode {
  const [shown, setShown] = useState("");
  const standings = club.byGame.find(({ game }) => game === shown)?.standings ?? club.standings;
  const control = club.byGame.length > 0 && (
    <select aria-label={text.standingsOf} value={shown} onChange={({ target }) => setShown(target.value)}>
      <option value="">{text.allGames}</option>
      {club.byGame.map(({ game }) => (
        <option key={game} value={game}>
          {club.titleOf(game)}
        </option>
      ))}
    </select>
  );
  if (standings.length === 0) {
    return (
      <Section title={text.standings}>
        <p>{text.noMembers}</p>
      </Section>
    );
  }
  return (
    <Section title={text.standings} control={control}>
      <table className={styles.standings}>
        <thead>
          <tr>
            {[text.member, text.wins, text.played, text.streak].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ member, wins, played, streak }) => (
            <tr key={member}>
              <th scope="row">
                <MemberName club={club} member={member} />
              </th>
              <td className={styles.figure}>{wins}</td>
              <td>{played}</td>
              <td>{streak}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{text.streakHelp}</small>
    </Section>
  );
}
