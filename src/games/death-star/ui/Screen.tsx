import clsx from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import type { Seat } from "../../../engine/game.ts";
import { GameLayout } from "../../../widgets/layout/GameLayout.tsx";
import { type Size, useBoxSize } from "../../../widgets/layout/Measured.tsx";
import { useShape } from "../../../widgets/layout/shape.ts";
import { isPlayingOut } from "../../../widgets/own-video.ts";
import { useSignal } from "../../../widgets/signal.ts";
import { usePreferences } from "../../../widgets/preferences.ts";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/use-kept-focus.ts";
import { viewAfter } from "../rules/view.ts";
import { waitingOn } from "../rules/legal.ts";
import type { DeathStar, Situation } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { Board } from "./board/Board.tsx";
import { destinations } from "./board/destinations.ts";
import { Controls } from "./controls/Controls.tsx";
import { MovePad } from "./controls/MovePad.tsx";
import { hasMoveToMake, offers } from "./controls/offers.ts";
import { Roster } from "./controls/Roster.tsx";
import { TableMonitor } from "./monitor/TableMonitor.tsx";
import { LastWords } from "./ending/LastWords.tsx";
import { NoteCard } from "./NoteCard.tsx";
import { Finale } from "./ending/Finale.tsx";
import { EventBanner } from "./overlays/EventBanner.tsx";
import { stagedCombat } from "./overlays/staged-combat.ts";
import { useCount } from "./overlays/use-count.ts";
import { Standings } from "./standings/Standings.tsx";
import styles from "./Screen.module.css";
import { ScreenContext } from "./screen-context.ts";
import { useOverlay } from "./use-overlay.tsx";
import type { Note } from "../text/notes.ts";

type Props = ScreenProps<DeathStar>;

/** In pixels: the height that a phone's monitor and controls take, and what Large captions add. */
const PANELS = { playing: 184, watching: 136, captions: 15 };
const TOUCH = 44;
/** A box less tall than this many times its width has no room for a full-width board. */
const SHORT_PHONE = 1.42;

/** The seat whose mission and cards are in front: one on this device if any, and the awaited one first. */
function focusOf({ seats }: Props, situation: Situation): Seat {
  const { turn } = situation.state;
  const awaited = [...waitingOn(situation), turn.seat];
  const own =
    seats.find(({ seat }) => seat === awaited[0]) ?? seats.find(({ seat }) => awaited.includes(seat));
  const next = seats.find(({ seat }) => seat > turn.seat) ?? seats[0];
  return (own ?? next)?.seat ?? awaited[0] ?? turn.seat;
}

/** A short phone has more width than its round board can use, so the players stand beside it if they fit. */
function fitsPlayersBeside(
  { width, height }: Size,
  { players, seats }: Props,
  hasLargeCaptions: boolean,
): boolean {
  const panels =
    (seats.length > 0 ? PANELS.playing : PANELS.watching) + (hasLargeCaptions ? PANELS.captions : 0);
  return height < width * SHORT_PHONE && height - panels >= players.length * TOUCH;
}

export function Screen(props: Props): ReactNode {
  const { view, event, seats, layout, pieces, options, players } = props;
  const [note, explain] = useState<Note | null>(null);
  const focusKeeper = useKeptFocus(["[data-next]"]);
  const [shape, size] = [useShape(), useBoxSize()];
  const hasLargeCaptions = usePreferences().captions === "large";
  const isVideoEnding = useSignal(isPlayingOut);
  const shown = useMemo(() => {
    const state = event ? viewAfter(view, event, pieces) : view;
    return {
      situation: { state, station: stationOf(pieces), timed: options.pace !== "relaxed" },
      players,
      explain,
    };
  }, [view, event, pieces, options.pace, players]);
  const { situation } = shown;

  // Against the clock, a seat's moves do not wait for the events before them to be shown.
  const acting = seats.find(hasMoveToMake);
  const latest = acting ? { ...shown, situation: { ...situation, state: acting.view } } : shown;
  const beat = useCount(event, layout !== "controller");
  const combat = stagedCombat(latest.situation.state, event, beat, seats);
  // Until the count of three is over, nothing may tell how the combat ended.
  const isCounting = combat?.phase === "counting";
  const current = isCounting ? shown : latest;
  const focus = focusOf(props, current.situation);
  const { overlay, hand } = useOverlay(current.situation, seats, focus, combat);
  const mover = overlay ? undefined : offers(seats, "move", "banish")[0]?.own;
  const isPersonElsewhere = (seat: Seat): boolean =>
    !players[seat]?.bot && seats.every((own) => own.seat !== seat);
  const isPersonChoosing = !overlay && !event && waitingOn(situation).some(isPersonElsewhere);
  const lit = mover || isPersonChoosing ? destinations(mover ? current.situation : situation, mover) : [];

  // Sending the Pupil away takes the board, even on a controller.
  const hasBoard = layout !== "controller" || (mover !== undefined && offers(seats, "banish").length > 0);
  const isColumn = hasBoard && shape === "upright" && fitsPlayersBeside(size, props, hasLargeCaptions);
  const pad = hasBoard ? undefined : { moves: overlay ?? (mover && <MovePad lit={lit} own={mover} />) };
  const isTv = layout === "tv" && shape === "wide";
  const roster = isTv ? <Standings /> : <Roster isColumn={isColumn} />;
  // A combat takes the players' room. The monitor and the controls stay, since the tape runs on.
  const isCombatLarge = combat !== null && shape !== "sideways";
  const ending =
    event?.type === "planet-destroyed" || event?.type === "reactor-destroyed" ? event.type : null;

  return (
    <ScreenContext value={shown}>
      <GameLayout
        {...focusKeeper}
        className={clsx(
          styles.screen,
          situation.state.innerOpen && styles.alarm,
          hasLargeCaptions && styles.largeCaptions,
          seats.length === 0 && styles.watching,
          !hasBoard && styles.boardless,
          isCombatLarge && hasBoard && styles.combat,
        )}
        onClickCapture={() => explain(null)}
        uprightPlayers={isColumn ? "column" : "row"}
        summary={
          <div className={styles.monitor}>
            <TableMonitor {...props} event={isCounting ? null : event} />
            <div aria-live="polite">
              {note && <NoteCard note={note} onClose={explain} hasBoard={hasBoard} />}
            </div>
          </div>
        }
        players={!isCombatLarge && roster}
        board={
          hasBoard && (
            <>
              <div className={styles.stars} />
              <Board event={event} focus={focus} lit={lit} mover={mover} isTv={layout === "tv"} />
              {event && <EventBanner event={event} />}
              <ScreenContext value={current}>{overlay}</ScreenContext>
            </>
          )
        }
        controls={
          <ScreenContext value={current}>
            <Controls
              seats={seats}
              focus={focus}
              event={event}
              past={props.past}
              hand={hand}
              pad={pad}
              isTv={isTv}
            />
          </ScreenContext>
        }
      >
        {ending && !isVideoEnding && (
          <div className={styles.finale}>
            <Finale planetFalls={ending === "planet-destroyed"} />
            <LastWords />
          </div>
        )}
      </GameLayout>
    </ScreenContext>
  );
}
