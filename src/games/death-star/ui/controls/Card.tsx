import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { dataCard } from "../../rules/cards.ts";
import { usesInnerHalf } from "../../rules/mission.ts";
import type { Situation } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { cardIcon, seatColour } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./Card.module.css";
import { ScreenReaderText } from "./ScreenReaderText.tsx";
import { HAND } from "../../text/screen.ts";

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

export function cardText(situation: Situation, seat: Seat, name: string): string {
  const { outer, inner } = dataCard(situation, name);
  return (inner && usesInnerHalf(situation, seat) ? inner : outer).text;
}

export function Card({ name, seat, copies = 1, holder, verb, onPress }: CardProps): ReactNode {
  const { situation, players } = useScreenContext();
  const card = dataCard(situation, name);
  const icon = cardIcon(situation.station.pieces, card);
  return (
    <button
      type="button"
      className={clsx(styles.card, verb && styles.live)}
      style={{ "--tint": icon.colour }}
      data-next={verb && true}
      onClick={onPress}
    >
      <Glyph {...icon} />
      <span>
        {verb && <ScreenReaderText>{verb} </ScreenReaderText>}
        <b>
          {holder !== undefined && (
            <i style={{ color: seatColour(holder) }}>{HAND.owner(at(players, holder).name)} </i>
          )}
          {name}
          {copies > 1 && ` ×${copies}`}
        </b>{" "}
        {card.kind !== "key" && <small>{cardText(situation, seat, name)}</small>}
      </span>
    </button>
  );
}
