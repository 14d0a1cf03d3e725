import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";

import { whyNotPlay } from "../../rules/check.ts";
import { playerAt } from "../../rules/public-state.ts";
import { useScreenContext } from "../screen-context.ts";
import { Card, cardText } from "./Card.tsx";
import { CardMarks } from "./CardMarks.tsx";
import styles from "./Controls.module.css";
import { OfferButton } from "./OfferButton.tsx";
import { keyOf, type Offer, offers, type Own } from "./offers.ts";
import { Picker } from "./Picker.tsx";
import { HAND } from "../../text/screen.ts";

/** How many cards that can be played fit side by side, on a phone and on a larger screen. */
const ROOM_FOR = { compact: 1, roomy: 3 };

interface HandProps {
  seats: Own[];
  /** Whose cards are shown. Those that another seat on the device can play now are shown too. */
  seat: Seat;
}

/** A card that cannot be played now, and says why. */
function HeldCard({ seat, name }: { seat: Seat; name: string }): ReactNode {
  const { situation, explain } = useScreenContext();
  const copies = playerAt(situation, seat).cards.filter((card) => card === name).length;
  const press = (): void =>
    explain({ title: name, sentences: [cardText(situation, seat, name), whyNotPlay(situation, seat, name)] });
  return <Card name={name} seat={seat} copies={copies} onPress={press} />;
}

/** A button for each card, with those that can be played now first. */
function useCards({ seats, seat }: HandProps, onPlay?: () => void): ReactNode[] {
  const { situation } = useScreenContext();
  const plays = offers(seats, "play");
  const isPlayable = (name: string): boolean =>
    plays.some(({ own, action }) => own.seat === seat && "card" in action && action.card === name);
  const held = [...new Set(playerAt(situation, seat).cards)].filter((name) => !isPlayable(name));
  const button = (offer: Offer): ReactNode => (
    <OfferButton key={keyOf(offer)} {...offer} isNamed={seats.length > 1} afterPress={onPlay} />
  );
  return [...plays.map(button), ...held.map((name) => <HeldCard key={name} seat={seat} name={name} />)];
}

export function HandPicker({ onClose, ...hand }: HandProps & { onClose: () => void }): ReactNode {
  return <Picker title={HAND.title} items={useCards(hand, onClose)} onClose={onClose} />;
}

interface HandRowProps extends HandProps {
  isCompact: boolean;
  isOpen: boolean;
  onToggle: () => void;
}

/** The cards themselves where they fit, and else a button that opens them. */
export function HandRow({ isCompact, isOpen, onToggle, ...hand }: HandRowProps): ReactNode {
  const { cards } = playerAt(useScreenContext().situation, hand.seat);
  const buttons = useCards(hand);
  const playable = offers(hand.seats, "play").length;
  if (buttons.length === 0) return <p className={styles.empty}>{HAND.empty}</p>;
  if (!isOpen && !isCompact && playable <= ROOM_FOR.roomy)
    return <div className={styles.hand}>{buttons}</div>;
  if (!isOpen && playable === ROOM_FOR.compact) return <div className={styles.hand}>{buttons[0]}</div>;
  return (
    <button
      type="button"
      className={styles.chip}
      aria-expanded={isOpen}
      data-next={(playable > 0 && !isOpen) || undefined}
      onClick={onToggle}
    >
      <b>{playable > 0 ? HAND.canPlay : HAND.size(cards.length)}</b>
      <CardMarks cards={cards} />
    </button>
  );
}
