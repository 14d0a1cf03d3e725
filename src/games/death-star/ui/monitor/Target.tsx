import type { ReactNode } from "react";
import type { NamedPlayer } from "../../../../engine/game.ts";
import { Portrait } from "../../../../widgets/Portrait.tsx";
import styles from "./Stage.module.css";

/** The player whom a line is for, or about. */
export interface Subject extends Pick<NamedPlayer, "name" | "portrait"> {
  colour: string;
}

/** A player's face in the station's sights. The caption names them too. */
export function Target({ portrait, colour }: Subject): ReactNode {
  if (!portrait) return null;
  return (
    <div className={styles.target} style={{ color: colour }}>
      <Portrait portrait={portrait} />
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r={37} />
        <path d="M0-49v17M0 49V32M-49 0h17M49 0H32M-46-30v-16h16M46-30v-16H30M-46 30v16h16M46 30v16H30" />
      </svg>
    </div>
  );
}
