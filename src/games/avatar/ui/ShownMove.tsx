import type { ReactNode } from "react";
import { ShownMoveLayout } from "../../../widgets/layout/ShownMoveLayout.tsx";
import type { ShownMoveProps } from "../../../widgets/screen.ts";
import type { Avatar } from "../rules/state.ts";
import { Board } from "./board/Board.tsx";
import { ChallengePanel } from "./board/ChallengePanel.tsx";
import { Warriors } from "./board/Warriors.tsx";
import { Card } from "./Card.tsx";
import { ButtonFor } from "./controls/Controls.tsx";
import styles from "./Screen.module.css";
import { DisplayContext, ScreenContext, type ScreenValue } from "./screen-context.ts";

/** A review's move: its space is lit, or its card or button lies on the board. */
export function ShownMove({
  pieces,
  options,
  players,
  view,
  move: { action },
}: ShownMoveProps<Avatar>): ReactNode {
  const screen: ScreenValue = {
    pieces,
    options,
    players,
    state: view,
    event: null,
    ownSeat: null,
    shared: false,
    explain: () => undefined,
    own: null,
    actions: [action],
    isCovered: false,
  };
  return (
    <DisplayContext value={screen}>
      <ScreenContext value={screen}>
        <ShownMoveLayout
          className={styles.screen}
          board={
            <>
              <Board />
              {action.type === "play" ? (
                <div className={styles.shownCard}>
                  <Card pieces={pieces} card={action.card} />
                </div>
              ) : (
                <div className={styles.shownButton}>
                  <ButtonFor action={action} />
                </div>
              )}
            </>
          }
          panels={
            <>
              <div className={styles.shownGoal}>
                <ChallengePanel />
              </div>
              <div className={styles.row}>
                <Warriors />
              </div>
            </>
          }
        />
      </ScreenContext>
    </DisplayContext>
  );
}
