import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/useKeptFocus.ts";
import type { Avatar } from "../rules/state.ts";
import { advance } from "./advance.ts";
import { Night } from "./art/landscape.tsx";
import { Board, Destinations } from "./Board.tsx";
import { ChallengePanel } from "./ChallengePanel.tsx";
import { Controls } from "./Controls.tsx";
import { Hand } from "./Hand.tsx";
import { Note } from "./Note.tsx";
import styles from "./Screen.module.css";
import { Stage } from "./Stage.tsx";
import { Supply } from "./Supply.tsx";
import { type Explanation, type Table, TableContext } from "./table.ts";
import { TreePanel } from "./TreePanel.tsx";
import { Warriors } from "./Warriors.tsx";

export function Screen(props: ScreenProps<Avatar>): ReactNode {
  const { pieces, options, players, layout, view, event, past, seats } = props;
  const [explanation, explain] = useState<Explanation | null>(null);
  const focusKeeper = useKeptFocus(['[aria-label="Turn"] button']);
  const scene = event ? advance(view, event, props) : view;
  const turnsAway = (seat: number): number => (seat - scene.active + players.length) % players.length;
  const [own = null] = seats
    .filter(({ seat }) => !scene.warriors[seat]?.resigned)
    .sort((a, b) => turnsAway(a.seat) - turnsAway(b.seat));
  const actions = own?.moves.map(({ action }) => action) ?? [];
  const shared = seats.length > 1;
  const table: Table = { pieces, options, players, scene, event, own, actions, shared, explain };

  return (
    <TableContext value={table}>
      <div
        {...focusKeeper}
        className={clsx(styles.screen, styles[layout], own === null && styles.watching)}
        style={{ "--beat": `${event?.showFor ?? 0}ms` }}
        onClickCapture={() => explain(null)}
      >
        <Night />
        <div className={styles.warriors}>
          <Warriors />
        </div>
        <div className={styles.goals}>
          <TreePanel />
          <ChallengePanel />
        </div>
        <div className={styles.board}>
          {layout === "controller" ? <Destinations /> : <Board />}
          <Stage />
          {explanation && <Note explanation={explanation} onClose={() => explain(null)} />}
        </div>
        <div className={styles.supply}>
          <Supply />
        </div>
        <div className={styles.controls}>
          <Controls past={past} />
        </div>
        {own && (
          <div className={styles.hand}>
            <Hand key={own.seat} own={own} hand={shared ? own.view.hand : scene.hand} />
          </div>
        )}
      </div>
    </TableContext>
  );
}
