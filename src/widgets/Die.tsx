import type { ReactNode } from "react";
import styles from "./Die.module.css";

const TURNS = ["Y(0deg)", "Y(90deg)", "Y(180deg)", "Y(-90deg)", "X(90deg)", "X(-90deg)"];

interface DieProps {
  faces: ReactNode[];
  /** The index of the face that it lands on. */
  shows: number;
  /** It tumbles for this many milliseconds when it mounts, so give each roll a new `key`. */
  tumbleFor: number;
  label: string;
}

/** Set `--die-size`, `--die-colour` and `--die-ink` on a parent to change its look. */
export function Die({ faces, shows, tumbleFor, label }: DieProps): ReactNode {
  return (
    <span className={styles.die} role="img" aria-label={label}>
      <span className={styles.cube} style={{ "--tumble": `${tumbleFor}ms` }}>
        {TURNS.map((turn, side) => (
          <span key={turn} className={styles.face} style={{ "--turn": `rotate${turn}` }}>
            {faces[(shows + side) % faces.length]}
          </span>
        ))}
      </span>
    </span>
  );
}
