import clsx from "clsx";
import type { ReactNode } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { OwnSeat } from "../../widgets/screen.ts";
import { useKeptFocus } from "../../widgets/use-kept-focus.ts";
import * as common from "../text/common.ts";
import * as text from "../text/table.tsx";
import styles from "./Dock.module.css";

export const YOUR_MOVES = "your-moves";

interface YourMovesProps {
  seats: OwnSeat<GameTypes>[];
  context: GameContext;
  isOver: boolean;
  isSending?: boolean;
}

function canAct({ moves, secrets }: OwnSeat<GameTypes>): boolean {
  return secrets?.canAct ?? moves.length > 0;
}

/** One button for each legal action: how a keyboard or a screen reader plays. */
export function YourMoves({ seats, context, isOver, isSending }: YourMovesProps): ReactNode {
  const focusKeeper = useKeptFocus<HTMLElement>(["button"]);
  const isShared = seats.length > 1;
  const acting = seats.filter(canAct);
  const awaited = isSending ? text.sending : text.noMovesYet;

  return (
    <section
      id={YOUR_MOVES}
      aria-label={common.yourMoves}
      className={clsx(styles.moves, acting.length === 0 && !isSending && styles.idle)}
      {...focusKeeper}
      onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
    >
      {acting.length === 0 && <span>{isOver ? text.noMoreMoves : awaited}</span>}
      {acting.map((own) => {
        const { seat, moves, secrets } = own;
        const name = context.players[seat]?.name ?? "";
        return (
          <div key={seat} role={isShared ? "group" : undefined} aria-label={isShared ? name : undefined}>
            <span>{isShared ? text.movesFor(name) : common.yourMoves}</span>
            {moves.map(({ label, action }) => (
              <Button key={label} onClick={() => own.act(action)}>
                {label}
              </Button>
            ))}
            {secrets && !secrets.isShown && (
              <Button look="quiet" onClick={secrets.toggle}>
                {text.showSecretMoves(name)}
              </Button>
            )}
          </div>
        );
      })}
    </section>
  );
}
