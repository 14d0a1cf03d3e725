import type { ReactNode } from "react";
import styles from "./Reconstructed.module.css";
import * as text from "./text.ts";

/** Marks what the rulebook does not print, and we had to supply. */
export function Reconstructed({ children = text.reconstructed }: { children?: ReactNode }): ReactNode {
  return <span className={styles.mark}>{children}</span>;
}
