import clsx from "clsx";
import type { ReactNode } from "react";
import * as text from "../text.ts";
import { Measured } from "./Measured.tsx";
import { isPhone, useShape } from "./shape.ts";
import styles from "./ShownMoveLayout.module.css";

interface ShownMoveLayoutProps {
  className?: string | undefined;
  board: ReactNode;
  /** How the game stands. A phone leaves these out, since the review needs their room. */
  panels: ReactNode;
}

/** Arranges the board on which a review marks a move. It is a picture: nothing in it can be pressed. */
export function ShownMoveLayout({ className, board, panels }: ShownMoveLayoutProps): ReactNode {
  const hasPanels = !isPhone(useShape());
  return (
    <div className={clsx(styles.layout, className)}>
      <Measured role="region" aria-label={text.board} className={styles.board}>
        <div className={styles.picture} inert>
          {board}
        </div>
      </Measured>
      {hasPanels && (
        <div className={styles.panels} inert>
          {panels}
        </div>
      )}
    </div>
  );
}
