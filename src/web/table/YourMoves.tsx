import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { Setting, Shapes } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { OwnSeat } from "../../widgets/screen.ts";
import { useKeptFocus } from "../../widgets/useKeptFocus.ts";
import styles from "./Dock.module.css";

export const YOUR_MOVES = "your-moves";

interface YourMovesProps {
  seats: OwnSeat<Shapes>[];
  setting: Setting;
  isOver: boolean;
  isSending?: boolean;
}

/**
 * One button for each legal action: how a keyboard or a screen reader plays. A label can name a secret card,
 * so on a shared device the buttons show only under the pointer or the focus, or after a first touch.
 */
export function YourMoves({ seats, setting, isOver, isSending }: YourMovesProps): ReactNode {
  const focusKeeper = useKeptFocus<HTMLElement>(["button"]);
  const [isUnveiled, setUnveiled] = useState(false);
  const isShared = seats.length > 1;
  const isVeiled = isShared && !isUnveiled;
  const acting = seats.filter(({ moves }) => moves.length > 0);
  const awaited = isSending ? "Sending your move…" : "Your moves will appear here";

  function buttonsOf(own: OwnSeat<Shapes>): ReactNode {
    return own.moves.map(({ label, action }) => (
      <Button
        key={label}
        onClick={() => {
          setUnveiled(false);
          own.act(action);
        }}
      >
        {label}
      </Button>
    ));
  }

  return (
    <section
      id={YOUR_MOVES}
      aria-label="Your moves"
      className={clsx(styles.moves, isVeiled && styles.veiled)}
      {...focusKeeper}
      onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      onTouchEnd={(event) => {
        if (isVeiled && event.cancelable) event.preventDefault();
        setUnveiled(true);
      }}
    >
      {acting.length === 0 && <span>{isOver ? "No more moves" : awaited}</span>}
      {acting.map((own) => {
        const name = setting.players[own.seat]?.name;
        return (
          <div key={own.seat} role={isShared ? "group" : undefined} aria-label={isShared ? name : undefined}>
            <span>{isShared ? `Moves for ${name}` : "Your moves"}</span>
            {buttonsOf(own)}
          </div>
        );
      })}
    </section>
  );
}
