import { type ReactNode, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { BEATS } from "../../rules/combat.ts";
import { COMBAT_MOVES, type DeathStar } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { useScreenContext } from "../screen-context.ts";
import styles from "./CombatDisk.module.css";
import { COMBAT } from "../../text/screen.ts";

/** On a shared device the corners are spun and blank, so that a watcher learns nothing from the press. */
function Disk({ own }: { own: OwnSeat<DeathStar> }): ReactNode {
  const isShared = own.secrets !== undefined;
  const [spin] = useState(() => (isShared ? Math.floor(Math.random() * COMBAT_MOVES.length) : 0));
  const [isPeeking, setPeeking] = useState(false);
  const isShown = !isShared || isPeeking;
  const [peek, hide] = [(): void => setPeeking(true), (): void => setPeeking(false)];
  return (
    <div className={styles.disk} role="group" aria-label={COMBAT.disk}>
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
            <b>{isShown ? capitalised(move) : COMBAT.corner(corner + 1)}</b>
            {isShown && <small>{COMBAT.beats(BEATS[move])}</small>}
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
          {COMBAT.peek}
        </button>
      )}
    </div>
  );
}

/** A disk that two fighters share must be taken up before each pick, so that no stray press picks for the other. */
export function HeldDisk({ own }: { own: OwnSeat<DeathStar> }): ReactNode {
  const { players } = useScreenContext();
  if (own.secrets?.isShown !== false) return <Disk own={own} />;
  return (
    <button type="button" data-next className={styles.take} onClick={own.secrets.toggle}>
      <Glyph name="triangle" />
      {COMBAT.takeDisk(at(players, own.seat).name)}
    </button>
  );
}
