import type { ReactNode } from "react";
import { ShownMoveLayout } from "../../../widgets/layout/ShownMoveLayout.tsx";
import type { ShownMoveProps } from "../../../widgets/screen.ts";
import type { DeathStar } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { Board } from "./board/Board.tsx";
import { destinations } from "./board/destinations.ts";
import { MissionChip } from "./controls/MissionStrip.tsx";
import { OfferButton } from "./controls/OfferButton.tsx";
import type { Own } from "./controls/offers.ts";
import { Roster } from "./controls/Roster.tsx";
import styles from "./Screen.module.css";
import { ScreenContext } from "./screen-context.ts";

const doNothing = (): void => undefined;

/** A review's move: its way is drawn, or its card or button lies on the board. */
export function ShownMove({
  pieces,
  options,
  players,
  seat,
  view,
  move,
}: ShownMoveProps<DeathStar>): ReactNode {
  const situation = { state: view, station: stationOf(pieces), timed: options.pace !== "relaxed" };
  const own: Own = { seat, view, moves: [move], act: doNothing };
  const lit = destinations(situation, own);
  return (
    <ScreenContext value={{ situation, players, explain: doNothing }}>
      <ShownMoveLayout
        className={styles.screen}
        board={
          <>
            <div className={styles.stars} />
            <Board event={null} focus={seat} lit={lit} mover={own} />
            {lit.length === 0 && (
              <div className={styles.shownOffer}>
                <OfferButton own={own} {...move} isNamed={false} />
              </div>
            )}
          </>
        }
        panels={
          <>
            <div className={styles.shownMission}>
              <MissionChip seat={seat} />
            </div>
            <Roster isColumn={false} />
          </>
        }
      />
    </ScreenContext>
  );
}
