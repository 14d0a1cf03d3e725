import { Fragment, type ReactNode, useEffect, useRef } from "react";
import type { Setting, Shapes } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { OwnSeat } from "../../widgets/screen.ts";
import styles from "./Dock.module.css";

export const YOUR_MOVES = "your-moves";

interface YourMovesProps {
  seats: OwnSeat<Shapes>[];
  setting: Setting;
  isOver: boolean;
}

/** One button for each legal action: how a keyboard or a screen reader plays. */
export function YourMoves({ seats, setting, isOver }: YourMovesProps): ReactNode {
  const region = useRef<HTMLElement>(null);
  const acting = seats.filter(({ moves }) => moves.length > 0);
  const heldFocus = useRef(false);
  // Focus waits on the region while there are no moves, and goes to the first when they come.
  useEffect(() => {
    const wasDropped = heldFocus.current && document.activeElement === document.body;
    if (wasDropped) region.current?.focus({ preventScroll: true });
    if (region.current?.matches(":focus-visible")) region.current.querySelector("button")?.focus();
  });

  return (
    <section
      ref={region}
      id={YOUR_MOVES}
      aria-label="Your moves"
      tabIndex={-1}
      className={styles.moves}
      onFocus={() => (heldFocus.current = true)}
      onBlur={({ target }) =>
        queueMicrotask(
          () =>
            (heldFocus.current &&= !target.isConnected || region.current?.matches(":focus-within") === true),
        )
      }
      onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
    >
      {(seats.length === 1 || acting.length === 0) && (
        <span>
          {acting.length > 0 ? "Your moves" : isOver ? "No more moves" : "Your moves will appear here"}
        </span>
      )}
      {acting.map((own) => {
        const { seat, moves } = own;
        const name = setting.players[seat]?.name;
        const buttons = moves.map(({ label, action }) => (
          <Button
            key={label}
            onClick={() => {
              region.current?.focus({ preventScroll: true });
              own.act(action);
            }}
          >
            {label}
          </Button>
        ));
        if (seats.length === 1) return <Fragment key={seat}>{buttons}</Fragment>;
        return (
          <div key={seat} role="group" aria-label={name}>
            <span>{name}</span>
            {buttons}
          </div>
        );
      })}
    </section>
  );
}
