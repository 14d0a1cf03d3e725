import type { ReactNode } from "react";
import { at } from "../../engine/lists.ts";
import type { Review } from "../../protocol/review.ts";
import { luckInWords, skillInWords, teamResults } from "../../review/in-words.ts";
import { Icon } from "../parts/Icon.tsx";
import * as text from "../text/review.ts";
import { LineSample } from "./ChanceGraph.tsx";
import styles from "./Review.module.css";

export function LuckAndSkill({ review, colours }: { review: Review; colours: string[] }): ReactNode {
  return (
    <>
      <h2>{text.luckAndSkill}</h2>
      <ul className={styles.teams}>
        {teamResults(review).map((team, place) => (
          <li key={place}>
            <strong>
              <LineSample colour={at(colours, place)} place={place} />
              <bdi>{team.name}</bdi>
              {team.hasWon && (
                <span role="img" aria-label={text.winner}>
                  <Icon name="crown" />
                </span>
              )}
            </strong>
            {luckInWords(team)} {skillInWords(team)}
          </li>
        ))}
      </ul>
    </>
  );
}
