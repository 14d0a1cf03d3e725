import type { ReactNode } from "react";
import styles from "./Controls.module.css";

/** Words for a screen reader. Unlike a label, they add to a button's visible text, which voice control needs. */
export function ScreenReaderText({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.screenReaderText}>{children}</span>;
}
