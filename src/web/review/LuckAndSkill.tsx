import type { ReactNode } from "react";
import { at } from "../../engine/lists.ts";
import type { Review } from "../../protocol/review.ts";
import { ACCOUNT_HEADINGS, accountOf, mistakesInWords, teamResults } from "../../review/in-words.ts";
import { Icon } from "../parts/Icon.tsx";
import * as text from "../text/review.ts";
import { LineSample } from "./ChanceGraph.tsx";
import styles from "./LuckAndSkill.module.css";

export function LuckAndSkill({ review, colours }: { review: Review; colours: string[] }): ReactNode {
  return (
    <>
      <h2>{text.luckAndSkill}</h2>
      <table className={styles.table}>
        <caption>{text.whatChangedTheChance}</caption>
        <thead>
          <tr>
            {ACCOUNT_HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {teamResults(review).map((team, place) => (
          <tbody key={place}>
            <tr>
              <th scope="rowgroup" colSpan={ACCOUNT_HEADINGS.length}>
                <LineSample colour={at(colours, place)} place={place} />
                <bdi>{team.name}</bdi>
                {team.hasWon && (
                  <span role="img" aria-label={text.winner}>
                    <Icon name="crown" />
                  </span>
                )}{" "}
                <small>{mistakesInWords(team)}</small>
              </th>
            </tr>
            <tr>
              {accountOf(team).map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
    </>
  );
}
