import clsx from "clsx";
import type { ReactNode } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { OwnSeat } from "../../widgets/screen.ts";
import { useKeptFocus } from "../../widgets/use-kept-focus.ts";
import styles from "./Dock.module.css";

export const YOUR_MOVES = "your-moves";

interface YourMovesProps {
  seats: OwnSeat<GameTypes>[];
  context: GameContext;
  isOver: boolean;
  isSending?: boolean;
}

export function canAct({ moves, secrets }: OwnSeat<GameTypes>): boolean {
  return secrets?.canAct ?? moves.length > 0;
}

/** One button for each legal action: how a keyboard or a screen reader plays. */
export function YourMoves({ seats, context, isOver, isSending }: YourMovesProps): ReactNode {
  const focusKeeper = useKeptFocus<HTMLElement>(["button"]);
  const isShared = seats.length > 1;
  const acting = seats.filter(canAct);
  const awaited = isSending ? "Sending your move…" : "Your moves will appear here";

  return (
    <section
      id={YOUR_MOVES}
      aria-label="Your moves"
      className={clsx(styles.moves, acting.length === 0 && !isSending && styles.idle)}
      {...focusKeeper}
      onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
    >
      {acting.length === 0 && <span>{isOver ? "No more moves" : awaited}</span>}
      {acting.map((own) => {
        const { seat, moves, secrets } = own;
        const name = context.players[seat]?.name;
        return (
          <div key={seat} role={isShared ? "group" : undefined} aria-label={isShared ? name : undefined}>
            <span>{isShared ? `Moves for ${name}` : "Your moves"}</span>
            {moves.map(({ label, action }) => (
              <Button key={label} onClick={() => own.act(action)}>
                {label}
              </Button>
            ))}
            {secrets && !secrets.isShown && (
              <Button look="quiet" onClick={secrets.toggle}>
                Show {name}&apos;s secret moves
              </Button>
            )}
          </div>
        );
      })}
    </section>
  );
}
