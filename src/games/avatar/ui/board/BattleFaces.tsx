import clsx from "clsx";
import type { ReactNode } from "react";
import { isHit } from "../../rules/battle.ts";
import type { Pieces } from "../../rules/pieces.ts";
import type { Warrior } from "../../rules/state.ts";
import { Icon } from "../art/Icon.tsx";
import styles from "./panels.module.css";
import { faceIcon } from "../pictograms.ts";

/** The battle die laid flat, with the faces that are hits for this player lit. */
export function BattleFaces({ pieces, warrior }: { pieces: Pieces; warrior: Warrior }): ReactNode {
  return (
    <span className={styles.faces}>
      {pieces.battleDie.map((face, side) => (
        <span
          key={side}
          className={clsx(isHit(pieces, warrior, face) && styles.hit, face === "rda" && styles.backfire)}
        >
          <Icon name={faceIcon(face)} />
        </span>
      ))}
    </span>
  );
}
