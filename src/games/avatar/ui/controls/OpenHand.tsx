import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { Button } from "../../../../widgets/Button.tsx";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { check } from "../../rules/check.ts";
import { isSparePower } from "../../rules/cards.ts";
import type { Avatar } from "../../rules/state.ts";
import { HAND } from "../../text/screen.ts";
import { Card } from "../Card.tsx";
import { leastCardWidth } from "./hand-fit.ts";
import handStyles from "./Hand.module.css";
import styles from "./OpenHand.module.css";
import { canPlay, nextMoveAttribute, type ScreenValue, useScreen } from "../screen-context.ts";

interface OpenHandProps {
  own: OwnSeat<Avatar>;
  hand: number[];
  /** The card to start on. Without one, it is the first that can be played. */
  first: number | null;
  onClose: () => void;
}

function remarkOn({ state, pieces }: ScreenValue, seat: number, card: number): string {
  const warrior = at(state.warriors, seat);
  const refusal = check(state, pieces, seat, [card], { type: "play", card });
  if (refusal) return refusal;
  if (isSparePower(pieces, warrior, card)) return HAND.sparePower;
  return HAND.woodsprites(warrior.woodsprites);
}

/** One card large enough to read, with the rest of the hand to choose from. It lies over the whole screen. */
export function OpenHand({ own, hand, first, onClose }: OpenHandProps): ReactNode {
  const screen = useScreen();
  const { pieces, actions } = screen;
  const [kinds] = useState(() =>
    [...new Set(hand)].sort((a, b) => Number(canPlay(screen, b)) - Number(canPlay(screen, a))),
  );
  const [chosen, choose] = useState(first ?? at(kinds, 0));
  const isPlayable = canPlay(screen, chosen);
  const closeButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    closeButton.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const least = leastCardWidth(kinds.map((card) => at(pieces.cards, card).name));

  return (
    <div
      className={styles.cover}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div
        role="group"
        aria-label={HAND.chosen}
        className={styles.sheet}
        onKeyDown={({ key }) => key === "Escape" && onClose()}
      >
        <div className={styles.closeUp}>
          <div className={styles.large}>
            <Card pieces={pieces} card={chosen} />
          </div>
          <div className={styles.choice}>
            <p>{remarkOn(screen, own.seat, chosen)}</p>
            <Button
              look="primary"
              disabled={!isPlayable}
              {...nextMoveAttribute(isPlayable)}
              onClick={() => {
                own.act({ type: "play", card: chosen });
                onClose();
              }}
            >
              {HAND.play(at(pieces.cards, chosen).cost)}
            </Button>
            <Button
              ref={closeButton}
              {...nextMoveAttribute(!isPlayable && actions.length > 0)}
              onClick={onClose}
            >
              {own.secrets && first === null ? HAND.hideAll : HAND.keep}
            </Button>
          </div>
        </div>
        {hand.length > 1 && (
          <div className={styles.others} style={{ "--least-width": `${least}rem` }}>
            {kinds.map((card) => {
              const copies = hand.filter((other) => other === card).length;
              return (
                <button
                  key={card}
                  type="button"
                  className={handStyles.held}
                  aria-pressed={card === chosen}
                  data-playable={canPlay(screen, card) ? "" : undefined}
                  {...nextMoveAttribute(canPlay(screen, card) && card !== chosen)}
                  onClick={() => choose(card)}
                >
                  <Card pieces={pieces} card={card} isBrief />
                  {copies > 1 && <b className={styles.copies}> ×{copies}</b>}
                </button>
              );
            })}
          </div>
        )}
      </div>
    </div>
  );
}
