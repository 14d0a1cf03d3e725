import type { ReactNode } from "react";
import { dataCard } from "../../rules/cards.ts";
import { Glyph } from "../glyphs.tsx";
import { cardIcon } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./Controls.module.css";

/** A small sign for each card, keys first. */
export function CardMarks({ cards }: { cards: string[] }): ReactNode {
  const { situation } = useScreenContext();
  const held = cards.map((name) => dataCard(situation, name));
  held.sort((a, b) => Number(b.kind === "key") - Number(a.kind === "key"));
  return (
    <span className={styles.marks}>
      {held.map((card, index) => (
        <Glyph key={index} {...cardIcon(situation.station.pieces, card)} />
      ))}
    </span>
  );
}
