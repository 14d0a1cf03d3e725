import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { at, range } from "../../../engine/lists.ts";
import { CardPhoto } from "../../../widgets/CardPhoto.tsx";
import { type Pieces, powerOf } from "../rules/pieces.ts";
import { cardText } from "../text/cards.ts";
import { CARD } from "../text/screen.ts";
import { CardBackdrop } from "./art/CardBackdrop.tsx";
import { Icon } from "./art/Icon.tsx";
import styles from "./Card.module.css";
import { effectIcon, isRisk } from "./pictograms.ts";

interface CardProps {
  pieces: Pieces;
  card: number;
  /** Leaves out the words, for a box too small to read them in. */
  isBrief?: boolean;
}

/** A card fills the grid cell that it is put in, whose width is given as `--card-width`. */
export const Card = memo(function Card({ pieces, card, isBrief = false }: CardProps): ReactNode {
  const kind = at(pieces.cards, card);
  const isPower = powerOf(kind) !== null;
  return (
    <span className={clsx(styles.card, isPower && styles.power, isBrief && styles.brief)}>
      <span className={styles.picture}>
        <CardBackdrop variant={card} hue={isPower ? "#4aa8ff" : at(pieces.territories, card % 4).colour} />
        <CardPhoto name={kind.picture} className={styles.photo} />
        <span className={styles.pictograms} style={{ "--count": kind.effects.length }}>
          {kind.effects.map((effect, index) => (
            <span key={index} className={clsx(isRisk(effect) && styles.risk)}>
              <Icon name={effectIcon(effect)} />
              {!isBrief && "amount" in effect && <b>{effect.amount}</b>}
            </span>
          ))}
        </span>
      </span>
      <span className={styles.name}>{kind.name}</span>{" "}
      {!isBrief && <span className={styles.words}>{cardText(pieces, kind)} </span>}
      <span className={styles.foot}>
        {!isBrief && <span>{isPower ? CARD.power : CARD.assist} </span>}
        <span className={styles.cost} role="img" aria-label={CARD.cost(kind.cost)}>
          {kind.cost > 3 || kind.cost === 0 ? kind.cost : null}
          {range(kind.cost > 3 ? 1 : Math.max(1, kind.cost)).map((sprite) => (
            <Icon key={sprite} name="woodsprite" />
          ))}
        </span>
      </span>
    </span>
  );
});
