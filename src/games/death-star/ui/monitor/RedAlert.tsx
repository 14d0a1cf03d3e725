import type { ReactNode } from "react";
import { COUNTDOWN } from "../../tape/schedule.ts";
import styles from "./RedAlert.module.css";

const SIDES = [styles.top, styles.right, styles.bottom, styles.left];

/**
 * The countdown: red light beats at the edges of the whole screen, and a fuse burns away round them. The middle
 * stays clear, and nothing here takes a press.
 */
export function RedAlert({ progress }: { progress: number }): ReactNode {
  const left = (1 - progress) / (1 - COUNTDOWN);
  const share = (side: number): number => Math.min(1, Math.max(0, left * SIDES.length - side));
  return (
    <div className={styles.alert} aria-hidden="true">
      <div className={left > 0.33 ? styles.light : styles.lastLight} />
      {SIDES.map((side, index) => (
        <div key={side} className={side} style={{ "--share": share(index).toFixed(3) }} />
      ))}
    </div>
  );
}
