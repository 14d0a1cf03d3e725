import type { ReactNode } from "react";
import { dataCard } from "../../rules/cards.ts";
import { Glyph } from "../glyphs.tsx";
import { cardLook } from "../appearance.ts";
import { useTable } from "../screen-context.ts";
import styles from "./Controls.module.css";

/** A small sign for each card, keys first. */
export function CardMarks({ cards }: { cards: string[] }): ReactNode {
  const { scene } = useTable();
  const held = cards.map((name) => dataCard(scene, name));
  held.sort((a, b) => Number(b.kind === "key") - Number(a.kind === "key"));
  return (
    <span className={styles.marks}>
      {held.map((card, index) => (
        <Glyph key={index} {...cardLook(scene.station.pieces, card)} />
      ))}
    </span>
  );
}
