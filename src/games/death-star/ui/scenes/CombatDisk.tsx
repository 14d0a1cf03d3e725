import { type ReactNode, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { BEATS, type Duel, yetToPick } from "../../rules/combat.ts";
import { COMBAT_MOVES, type DeathStar } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { seatColour } from "../looks.ts";
import { useTable } from "../table.ts";
import styles from "./CombatDisk.module.css";

/** On a shared device the corners are spun and blank, so that a watcher learns nothing from the press. */
function Disk({ own, isShared }: { own: OwnSeat<DeathStar>; isShared: boolean }): ReactNode {
  const [spin] = useState(() => (isShared ? Math.floor(Math.random() * COMBAT_MOVES.length) : 0));
  const [isPeeking, setPeeking] = useState(false);
  const isShown = !isShared || isPeeking;
  const [peek, hide] = [(): void => setPeeking(true), (): void => setPeeking(false)];
  return (
    <div className={styles.disk} role="group" aria-label="Combat Disk">
      <svg viewBox="0 0 100 88" aria-hidden="true">
        <path d="M50 14 84 72H16Z" />
      </svg>
      {COMBAT_MOVES.map((_, corner) => {
        const move = at(COMBAT_MOVES, (corner + spin) % COMBAT_MOVES.length);
        return (
          <button
            key={corner}
            type="button"
            data-next
            className={styles.corner}
            onClick={() => own.act({ type: "pick", move })}
          >
            {isShown && <Glyph name={move} />}
            <b>{isShown ? capitalised(move) : `Corner ${corner + 1}`}</b>
            {isShown && <small>beats {BEATS[move]}</small>}
          </button>
        );
      })}
      {isShared && (
        <button
          type="button"
          className={styles.peek}
          onPointerDown={peek}
          onKeyDown={peek}
          onPointerUp={hide}
          onPointerLeave={hide}
          onKeyUp={hide}
          onBlur={hide}
          onContextMenu={(event) => event.preventDefault()}
        >
          Hold to peek
        </button>
      )}
    </div>
  );
}

export function Combat({ duel, seats }: { duel: Duel; seats: OwnSeat<DeathStar>[] }): ReactNode {
  const { players } = useTable();
  const own = seats.find(({ moves }) => moves.some(({ action }) => action.type === "pick"));
  const isShared = seats.filter(({ seat }) => seat === duel.seat || seat === duel.rebel).length > 1;
  const name = (seat: number): ReactNode => (
    <b style={{ color: seatColour(seat) }}>{at(players, seat).name}</b>
  );
  return (
    <div className={styles.combat} style={{ "--seat": seatColour(own?.seat ?? duel.seat) }}>
      <p>
        {name(duel.seat)} attacks {name(duel.rebel)}
      </p>
      {own && <Disk key={own.seat} own={own} isShared={isShared} />}
      <p>
        {own ? (
          <>{name(own.seat)}, pick in secret</>
        ) : yetToPick(duel).length > 1 ? (
          "Both are picking"
        ) : (
          "One pick is in"
        )}
      </p>
    </div>
  );
}
