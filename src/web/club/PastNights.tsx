import clsx from "clsx";
import { Fragment, type ReactNode, useState } from "react";
import { at } from "../../engine/lists.ts";
import { SCREENS } from "../../games/screens.ts";
import type { PastGame } from "../../protocol/clubs.ts";
import { Button } from "../../widgets/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import * as text from "../text/club.ts";
import styles from "./ClubPage.module.css";
import { Section } from "./Section.tsx";
import type { OpenClub } from "./use-club.ts";

const NIGHTS_AT_ONCE = 3;

function Players({ seats }: Pick<PastGame, "seats">): ReactNode {
  return (
    <span className={styles.players}>
      {seats.map(({ name, hasWon }, seat) => (
        <span key={seat} className={clsx(hasWon && styles.winner)}>
          {hasWon && (
            <span role="img" aria-label={text.winner}>
              <Icon name="crown" />
            </span>
          )}
          <bdi>{name ?? text.formerMember}</bdi>
        </span>
      ))}
    </span>
  );
}

export function PastNights({
  club,
  onReplay,
}: {
  club: OpenClub;
  onReplay: (table: string) => void;
}): ReactNode {
  const [shown, setShown] = useState(NIGHTS_AT_ONCE);
  if (club.nights.length === 0) return null;
  return (
    <Section title={text.pastNights}>
      {club.nights.slice(0, shown).map((night) => (
        <Fragment key={at(night, 0).table}>
          <h3>{text.nightOf(at(night, 0).finishedAt)}</h3>
          <ol className={styles.games}>
            {night.map(({ table, game, box, seats, marks }, index) => (
              <li key={table}>
                <img src={SCREENS[game]?.cover} alt="" />
                <div>
                  <strong>{club.titleOf(game)}</strong>
                  {box !== null && <small>{box}</small>}
                  <Players seats={seats} />
                  <span className={styles.marks}>
                    {marks.map((mark) => (
                      <small key={mark}>{text.MARK_NAMES[mark]}</small>
                    ))}
                  </span>
                </div>
                <IconButton
                  icon="play"
                  label={text.replayOf(club.titleOf(game), index + 1)}
                  onClick={() => onReplay(table)}
                />
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
      {shown < club.nights.length && (
        <Button look="quiet" data-repeats onClick={() => setShown(shown * 2)}>
          {text.earlierNights}
        </Button>
      )}
    </Section>
  );
}
