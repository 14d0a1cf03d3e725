import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { holderOf } from "../../rules/armies.ts";
import type { Pieces } from "../../rules/pieces.ts";
import type { Placement } from "../../rules/state.ts";
import { PANELS } from "../../text/screen.ts";
import { Emblem } from "../art/Drawing.tsx";
import { sideEmblem, zoneEmblem } from "../art/emblems.ts";
import { TINTS } from "../art/palette.ts";
import styles from "./Panels.module.css";

interface ZoneStatusProps {
  pieces: Pieces;
  squares: Placement;
  /** The count of turns, in a battle with a limit. */
  turn: string | null;
}

export const ZoneStatus = memo(function ZoneStatus({ pieces, squares, turn }: ZoneStatusProps): ReactNode {
  return (
    <div className={styles.summary}>
      <ul className={styles.zones} aria-label={PANELS.zones}>
        {pieces.zones.map((zone) => {
          const holder = holderOf(pieces, squares, zone);
          return (
            <li
              key={zone.square}
              className={clsx(styles.panel, holder !== null && styles.held)}
              style={{ "--side": holder === null ? undefined : TINTS[holder] }}
              aria-label={PANELS.zone(zone.name, holder)}
            >
              <Emblem name={holder === null ? zoneEmblem(zone.name) : sideEmblem(holder)} />
              <span>{zone.name}</span>
            </li>
          );
        })}
      </ul>
      {turn && <p className={styles.turn}>{turn}</p>}
    </div>
  );
});
