import clsx from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import { GameLayout } from "../../../widgets/layout/GameLayout.tsx";
import { useBoxSize } from "../../../widgets/layout/Measured.tsx";
import { useShape } from "../../../widgets/layout/shape.ts";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/use-kept-focus.ts";
import type { Avatar } from "../rules/state.ts";
import { viewAfter } from "../rules/view.ts";
import { TURN } from "../text/screen.ts";
import { Night } from "./art/landscape.tsx";
import { Board, Destinations } from "./board/Board.tsx";
import { ChallengePanel } from "./board/ChallengePanel.tsx";
import { Controls } from "./controls/Controls.tsx";
import { Hand } from "./controls/Hand.tsx";
import { Note } from "./board/Note.tsx";
import { OpenHand } from "./controls/OpenHand.tsx";
import styles from "./Screen.module.css";
import { EventOverlay } from "./board/EventOverlay.tsx";
import { isRoomMoment, RoomMoment } from "./board/RoomMoment.tsx";
import { Supply } from "./board/Supply.tsx";
import {
  type Display,
  DisplayContext,
  type Explanation,
  type ScreenValue,
  ScreenContext,
} from "./screen-context.ts";
import { TreePanel } from "./board/TreePanel.tsx";
import { useOpenHand } from "./controls/use-open-hand.ts";
import { Warriors } from "./board/Warriors.tsx";

/** Below this height in pixels, an upright phone has no row to spare for the hand. */
const ROOM_FOR_A_HAND = { whole: 520, tv: 520, controller: 460 };

export function Screen(props: ScreenProps<Avatar>): ReactNode {
  const { pieces, options, players, layout, view, event, past, seats } = props;
  const [explanation, explain] = useState<Explanation | null>(null);
  const focusKeeper = useKeptFocus([`[aria-label="${TURN.label}"] button`, "[data-offered]"]);
  const isWide = useShape() === "wide";
  const isShort = useBoxSize().height < ROOM_FOR_A_HAND[layout];
  const state = useMemo(() => (event ? viewAfter(view, event, pieces) : view), [view, event, pieces]);
  const turnsAway = (seat: number): number => (seat - state.active + players.length) % players.length;
  const [own = null] = seats
    .filter(({ seat }) => !state.warriors[seat]?.resigned)
    .sort((a, b) => turnsAway(a.seat) - turnsAway(b.seat));
  const actions = own?.moves.map(({ action }) => action) ?? [];
  const shared = seats.length > 1;
  const hand = own && shared ? own.view.hand : state.hand;
  const openHand = useOpenHand(own, state);
  const isCovered = openHand.isOpen && hand.length > 0;
  const ownSeat = own?.seat ?? null;
  const display = useMemo<Display>(
    () => ({ pieces, options, players, state, event, ownSeat, shared, explain }),
    [pieces, options, players, state, event, ownSeat, shared],
  );
  const screen: ScreenValue = { ...display, own, actions, isCovered };
  const isForTheRoom = isWide && (layout === "tv" || shared);
  const moment = isForTheRoom && isRoomMoment(event, state) ? event : null;

  return (
    <DisplayContext value={display}>
      <ScreenContext value={screen}>
        <GameLayout
          {...focusKeeper}
          widePanels="around"
          className={clsx(
            styles.screen,
            layout === "tv" && styles.tv,
            own && styles.withHand,
            isShort && styles.short,
          )}
          onClickCapture={() => explain(null)}
          summary={
            <div className={styles.row}>
              <TreePanel />
              <ChallengePanel />
              {!isWide && <Supply />}
            </div>
          }
          players={
            <div className={clsx(styles.row, styles.players)}>
              <Warriors />
              {isWide && <Supply />}
            </div>
          }
          board={
            <>
              {layout === "controller" ? <Destinations /> : <Board />}
              {!moment && <EventOverlay />}
            </>
          }
          controls={
            <div className={styles.controls}>
              <Controls past={past} />
              {own && <Hand className={styles.hand} own={own} hand={hand} onOpen={openHand.open} />}
            </div>
          }
        >
          <div className={styles.night}>
            <Night />
          </div>
          {moment && <RoomMoment event={moment} />}
          {explanation && <Note explanation={explanation} onClose={() => explain(null)} />}
          {own && isCovered && (
            <OpenHand own={own} hand={hand} first={openHand.card} onClose={openHand.close} />
          )}
        </GameLayout>
      </ScreenContext>
    </DisplayContext>
  );
}
