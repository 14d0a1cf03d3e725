import clsx from "clsx";
import type { ReactNode } from "react";
import { holderOf } from "../../rules/armies.ts";
import { type Pieces, SIDE_NAMES } from "../../rules/pieces.ts";
import type { Placement } from "../../rules/shapes.ts";
import { Emblem } from "../art/Drawing.tsx";
import { sideEmblem, zoneEmblem } from "../art/emblems.ts";
import { LIVERIES } from "../art/palette.ts";
import styles from "./Panels.module.css";

export function ZoneLamps({ pieces, squares }: { pieces: Pieces; squares: Placement }): ReactNode {
  return (
    <ul className={styles.lamps} aria-label="Battle Zones">
      {pieces.zones.map((zone) => {
        const holder = holderOf(pieces, squares, zone);
        return (
          <li
            key={zone.square}
            className={clsx(styles.panel, holder !== null && styles.lit)}
            style={{ "--side": holder === null ? undefined : LIVERIES[holder].main }}
            aria-label={`${zone.name}: ${holder === null ? "empty" : `held by ${SIDE_NAMES[holder]}`}`}
          >
            <Emblem name={zoneEmblem(zone.name)} />
            <span>{zone.name}</span>
            {holder !== null && <Emblem name={sideEmblem(holder)} />}
          </li>
        );
      })}
    </ul>
  );
}
