import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import * as text from "../text.ts";
import styles from "./GameLayout.module.css";
import { Measured } from "./Measured.tsx";

interface GameLayoutProps extends ComponentProps<"div"> {
  /** Who is playing, and how each is doing. */
  players?: ReactNode;
  /** What the whole table follows: goals, a monitor, a count of turns. */
  summary?: ReactNode;
  /** The playing surface and nothing else, in a `Measured` box. Only a controller may go without. */
  board?: ReactNode;
  /** What the player does next, and their cards. */
  controls?: ReactNode;
  /** In a wide window, the panels go in one column beside the board, or on three sides of it. */
  widePanels?: "beside" | "around";
  /** On an upright phone, the players go in a row above the board, or in a column where it leaves width over. */
  uprightPlayers?: "row" | "column";
  /** Backdrops and overlays, which position themselves against the whole layout. */
  children?: ReactNode;
}

/**
 * Arranges a game's parts for the window's `Shape`, in live play, lessons and replays alike. The board is given
 * its room first, and also gets whatever the panels leave. A game's class may set `--side-width`, and
 * `--controls-height` so that the board keeps still while the controls change.
 */
export function GameLayout({
  players,
  summary,
  board,
  controls,
  widePanels = "beside",
  uprightPlayers = "row",
  className,
  children,
  ...rest
}: GameLayoutProps): ReactNode {
  const arrangement = board
    ? [styles[widePanels], uprightPlayers === "column" && styles.playersColumn]
    : styles.boardless;
  return (
    <div className={clsx(styles.layout, arrangement, className)} {...rest}>
      {players && <div className={styles.players}>{players}</div>}
      {summary && <div className={styles.summary}>{summary}</div>}
      {board && (
        <Measured role="region" aria-label={text.board} className={styles.board}>
          {board}
        </Measured>
      )}
      {controls && <div className={styles.controls}>{controls}</div>}
      {children}
    </div>
  );
}
