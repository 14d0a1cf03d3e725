import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { dataCard } from "../../rules/cards.ts";
import { usesInnerHalf } from "../../rules/mission.ts";
import type { Scene } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { cardLook, seatColour } from "../appearance.ts";
import { useTable } from "../screen-context.ts";
import styles from "./Card.module.css";
import { Unseen } from "./ScreenReaderText.tsx";

interface CardProps {
  name: string;
  /** Whose half of a split card is read. */
  seat: Seat;
  copies?: number;
  /** Whose card it is, where that needs saying. */
  holder?: Seat | undefined;
  /** What pressing it does, if that is a move. */
  verb?: string;
  onPress: () => void;
}

export function cardText(scene: Scene, seat: Seat, name: string): string {
  const { outer, inner } = dataCard(scene, name);
  return (inner && usesInnerHalf(scene, seat) ? inner : outer).text;
}

export function Card({ name, seat, copies = 1, holder, verb, onPress }: CardProps): ReactNode {
  const { scene, players } = useTable();
  const card = dataCard(scene, name);
  const look = cardLook(scene.station.pieces, card);
  return (
    <button
      type="button"
      className={clsx(styles.card, verb && styles.live)}
      style={{ "--tint": look.colour }}
      data-next={verb && true}
      onClick={onPress}
    >
      <Glyph {...look} />
      <span>
        {verb && <Unseen>{verb} </Unseen>}
        <b>
          {holder !== undefined && <i style={{ color: seatColour(holder) }}>{at(players, holder).name}’s </i>}
          {name}
          {copies > 1 && ` ×${copies}`}
        </b>{" "}
        {card.kind !== "key" && <small>{cardText(scene, seat, name)}</small>}
      </span>
    </button>
  );
}
