import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../engine/lists.ts";
import { type Pieces, powerOf } from "../rules/pieces.ts";
import { cardWords } from "../wording.ts";
import { CardScene } from "./art/CardScene.tsx";
import { Icon } from "./art/Icon.tsx";
import styles from "./Card.module.css";
import { effectIcon, isRisk } from "./pictograms.ts";

/** A card fills its box, and shows its words when there is room to read them. */
export function Card({ pieces, card }: { pieces: Pieces; card: number }): ReactNode {
  const kind = at(pieces.cards, card);
  const isPower = powerOf(kind) !== null;
  return (
    <span className={styles.box}>
      <span className={clsx(styles.card, isPower && styles.power)}>
        <span className={styles.picture}>
          <CardScene variant={card} hue={isPower ? "#4aa8ff" : at(pieces.territories, card % 4).colour} />
          <span className={styles.pictograms} style={{ "--count": kind.effects.length }}>
            {kind.effects.map((effect, step) => (
              <span key={step} className={clsx(isRisk(effect) && styles.risk)}>
                <Icon name={effectIcon(effect)} />
                {"amount" in effect && <b>{effect.amount}</b>}
              </span>
            ))}
          </span>
        </span>
        <span className={styles.name}>{kind.name}</span>
        <span className={styles.words}>{cardWords(pieces, kind)}</span>
        <span className={styles.foot}>
          <small>{isPower ? "Power" : "Assist"}</small>
          <span className={styles.cost}>
            {kind.cost > 3 || kind.cost === 0 ? kind.cost : null}
            {range(kind.cost > 3 ? 1 : Math.max(1, kind.cost)).map((sprite) => (
              <Icon key={sprite} name="woodsprite" />
            ))}
          </span>
        </span>
      </span>
    </span>
  );
}

export function CardBack(): ReactNode {
  return (
    <span className={styles.box}>
      <span className={clsx(styles.card, styles.back)}>
        <Icon name="woodsprite" />
      </span>
    </span>
  );
}
