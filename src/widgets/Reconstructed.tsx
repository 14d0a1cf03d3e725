import type { ReactNode } from "react";
import styles from "./Reconstructed.module.css";

/** Marks what the rulebook does not print, and we had to supply. */
export function Reconstructed({ children = "reconstructed" }: { children?: ReactNode }): ReactNode {
  return <span className={styles.mark}>{children}</span>;
}
