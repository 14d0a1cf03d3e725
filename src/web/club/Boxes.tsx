import type { ReactNode } from "react";
import { SCREENS } from "../../games/screens.ts";
import { Button } from "../../widgets/Button.tsx";
import * as text from "../text/club.ts";
import styles from "./ClubPage.module.css";
import { Section } from "./Section.tsx";
import type { OpenClub } from "./use-club.ts";
import type { NightChoice } from "./use-night-plan.ts";

export function Boxes({
  club,
  onPlay,
}: {
  club: OpenClub;
  onPlay?: (choice: NightChoice) => void;
}): ReactNode {
  if (club.boxes.length === 0) return null;
  return (
    <Section title={text.boxes}>
      <ul className={styles.games}>
        {club.boxes.map(({ game, edition, name, played }) => (
          <li key={edition}>
            <img src={SCREENS[game]?.cover} alt="" />
            <div>
              <strong>{name}</strong>
              <small>{text.boxPlayed(club.titleOf(game), played)}</small>
            </div>
            {onPlay && (
              <Button aria-label={text.playBoxAgain(name)} onClick={() => onPlay({ game, edition })}>
                {text.playAgain}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
