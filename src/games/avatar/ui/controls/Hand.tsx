import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { Measured, type Size, useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { Avatar } from "../../rules/state.ts";
import { HAND } from "../../text/screen.ts";
import { Icon } from "../art/Icon.tsx";
import { Card } from "../Card.tsx";
import { CARD_GAP, fitCards } from "./hand-fit.ts";
import styles from "./Hand.module.css";
import { canPlay, mustLook, nextMoveAttribute, useScreen } from "../screen-context.ts";

const MOST_CARDS_FANNED = 5;
/** In rem. A narrower button has room for a number of cards, but for no name. */
const ROOM_FOR_A_NAME = 10;
const HIDE_BUTTON_WIDTH = 3.25;

interface HandProps {
  own: OwnSeat<Avatar>;
  /** Empty while it is put away. */
  hand: number[];
  onOpen: (card: number | null) => void;
}

function useBoxInRem(): Size {
  const box = useBoxSize();
  return useMemo(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return { width: box.width / rem, height: box.height / rem };
  }, [box]);
}

interface FanProps {
  size: number;
  label: string;
  isNext: boolean;
  onClick: () => void;
}

/** The whole hand as one button, which shows only the backs of its cards. */
function Fan({ size, label, isNext, onClick }: FanProps): ReactNode {
  const { isCovered } = useScreen();
  const fanned = Math.min(size, MOST_CARDS_FANNED);
  return (
    <button
      type="button"
      className={clsx(styles.fan, isNext && styles.lit)}
      {...nextMoveAttribute(isNext && !isCovered)}
      onClick={onClick}
    >
      <span className={styles.backs}>
        {range(fanned).map((card) => (
          <span key={card} style={{ "--place": card - (fanned - 1) / 2 }}>
            <Icon name="woodsprite" />
          </span>
        ))}
      </span>
      {label}
    </button>
  );
}

function Cards({ own, hand, onOpen }: HandProps): ReactNode {
  const screen = useScreen();
  const { state, pieces, players, isCovered } = screen;
  const box = useBoxInRem();
  const isNarrow = box.width < ROOM_FOR_A_NAME;
  const { secrets } = own;
  const size = secrets?.isShown === false ? at(state.warriors, own.seat).handSize : hand.length;
  if (size === 0) return <p className={styles.empty}>{HAND.empty(isNarrow)}</p>;

  const names = hand.map((card) => at(pieces.cards, card).name);
  const room = { ...box, width: box.width - (secrets ? HIDE_BUTTON_WIDTH : 0) };
  const fit = hand.length > 0 ? fitCards(names, room) : null;
  if (!fit) {
    const isNext = mustLook(screen) || hand.some((card) => canPlay(screen, card));
    const look = secrets ? HAND.lookAt(at(players, own.seat).name, size) : HAND.lookAtYours(size);
    const label = isNarrow ? HAND.size(size) : look;
    return <Fan size={size} label={label} isNext={isNext} onClick={() => onOpen(null)} />;
  }

  const lengths = {
    "--card-width": `${fit.width}rem`,
    "--pictogram-size": `${Math.min(1.6, Math.max(0.8, (box.height - 2.6) * 0.5))}rem`,
    gap: `${CARD_GAP}rem`,
  };
  return (
    <div className={styles.cards} style={lengths}>
      {hand.map((card, index) => (
        <button
          key={index}
          type="button"
          className={styles.held}
          data-playable={canPlay(screen, card) ? "" : undefined}
          {...nextMoveAttribute(canPlay(screen, card) && !isCovered)}
          onClick={() => onOpen(card)}
        >
          <Card pieces={pieces} card={card} isBrief={fit.isBrief} />
        </button>
      ))}
      {secrets && (
        <button type="button" className={styles.hide} onClick={secrets.toggle}>
          {HAND.hide}
        </button>
      )}
    </div>
  );
}

/** The cards side by side where they can be read so, and otherwise one button that opens them. */
export function Hand({ className, ...props }: HandProps & { className?: string }): ReactNode {
  return (
    <Measured role="region" aria-label={HAND.label} className={clsx(styles.hand, className)}>
      <Cards {...props} />
    </Measured>
  );
}
