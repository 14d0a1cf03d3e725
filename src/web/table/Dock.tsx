import type { ReactNode } from "react";
import styles from "./Dock.module.css";

/** The strip under the board. */
export function Dock({ children }: { children: ReactNode }): ReactNode {
  return <footer className={styles.dock}>{children}</footer>;
}
