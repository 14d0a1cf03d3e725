import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./Dock.module.css";

interface DockProps {
  log: ReactNode;
  /** The list of moves. On a phone it shares the log's place. */
  moves?: ReactNode;
  /** Other controls, which have a place of their own. */
  children?: ReactNode;
}

/** The strip that holds the log, under the board or beside the top bar. */
export function Dock({ log, moves, children }: DockProps): ReactNode {
  return (
    <footer className={clsx(styles.dock, moves && styles.withMoves)}>
      {log}
      {moves}
      {children}
    </footer>
  );
}
