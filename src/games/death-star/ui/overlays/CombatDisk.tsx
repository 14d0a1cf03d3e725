import { type ReactNode, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { BEATS, type Duel, yetToPick } from "../../rules/combat.ts";
import { COMBAT_MOVES, type DeathStar } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { seatColour } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./CombatDisk.module.css";
import { diskHolder } from "./disk-holder.ts";

/** On a shared device the corners are spun and blank, so that a watcher learns nothing from the press. */
function Disk({ own, isShared }: { own: OwnSeat<DeathStar>; isShared: boolean }): ReactNode {
  const [spin] = useState(() => (isShared ? Math.floor(Math.random() * COMBAT_MOVES.length) : 0));
  const [isPeeking, setPeeking] = useState(false);
  const isShown = !isShared || isPeeking;
  const [peek, hide] = [(): void => setPeeking(true), (): void => setPeeking(false)];
  return (
    <div className={styles.disk} role="group" aria-label="Combat Disk">
      <svg viewBox="0 0 100 88" preserveAspectRatio="none" aria-hidden="true">
        <path d="M50 18 82 70H18Z" />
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
          onPointerCancel={hide}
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

/** A disk that two fighters share must be taken up before each pick, so that no stray press picks for the other. */
function SharedDisk({ own }: { own: OwnSeat<DeathStar> }): ReactNode {
  const { players } = useScreenContext();
  const [isTaken, setTaken] = useState(false);
  if (isTaken) return <Disk own={own} isShared />;
  return (
    <button type="button" data-next className={styles.take} onClick={() => setTaken(true)}>
      <Glyph name="triangle" />
      {at(players, own.seat).name}: take the disk
    </button>
  );
}

export function Combat({ duel, seats }: { duel: Duel; seats: OwnSeat<DeathStar>[] }): ReactNode {
  const { players } = useScreenContext();
  const here = seats.map(({ seat }) => seat);
  const holder = diskHolder(duel, here);
  const own = seats.find(
    ({ seat, moves }) => seat === holder && moves.some(({ action }) => action.type === "pick"),
  );
  const isShared = here.includes(duel.seat) && here.includes(duel.rebel);
  const name = (seat: number): ReactNode => (
    <b style={{ color: seatColour(seat) }}>{at(players, seat).name}</b>
  );
  const progress = yetToPick(duel).length > 1 ? "Both are picking" : "One pick is in";
  return (
    <div className={styles.combat} style={{ "--seat": seatColour(own?.seat ?? duel.seat) }}>
      <p>
        {name(duel.seat)} attacks {name(duel.rebel)}
      </p>
      {own && (isShared ? <SharedDisk key={own.seat} own={own} /> : <Disk own={own} isShared={false} />)}
      <p>{own ? <>{name(own.seat)}, pick in secret</> : progress}</p>
    </div>
  );
}
