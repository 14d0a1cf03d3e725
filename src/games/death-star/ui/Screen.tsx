import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "../../../engine/game.ts";
import type { ScreenProps } from "../../../widgets/screen.ts";
import { useKeptFocus } from "../../../widgets/useKeptFocus.ts";
import { type Event, record } from "../rules/events.ts";
import { waitingOn } from "../rules/flow.ts";
import type { DeathStar, Scene, View } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { copyTable } from "../rules/table.ts";
import { Board } from "./board/Board.tsx";
import { destinations } from "./board/destinations.ts";
import { Console } from "./console/Console.tsx";
import { MovePad } from "./console/MovePad.tsx";
import { Roster } from "./console/Roster.tsx";
import { TableMonitor } from "./monitor/TableMonitor.tsx";
import { Combat } from "./scenes/CombatDisk.tsx";
import { Finale } from "./scenes/Finale.tsx";
import { Flourish } from "./scenes/Flourish.tsx";
import styles from "./Screen.module.css";
import { type Note, TableContext } from "./table.ts";

type Props = ScreenProps<DeathStar>;

const NOTE_SHOWS_FOR = 6000;

export function advance(view: View, event: Event): View {
  const table = copyTable(view);
  if (event.type === "duel-fought") table.choices = table.choices.slice(1);
  record(table, event);
  return { ...table, ownPick: view.ownPick };
}

/** The seat whose mission and cards are in front: one on this device if any, and the awaited one first. */
function focusOf({ seats }: Props, scene: Scene): Seat {
  const { turn } = scene.state;
  const awaited = [...waitingOn(scene), turn.seat];
  const own =
    seats.find(({ seat }) => seat === awaited[0]) ?? seats.find(({ seat }) => awaited.includes(seat));
  const next = seats.find(({ seat }) => seat > turn.seat) ?? seats[0];
  return (own ?? next)?.seat ?? awaited[0] ?? turn.seat;
}

function NoteCard({ note, onClose }: { note: Note; onClose: (note: null) => void }): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => onClose(null), NOTE_SHOWS_FOR);
    return () => clearTimeout(timer);
  }, [note, onClose]);
  return (
    <button type="button" className={styles.note} onClick={() => onClose(null)}>
      <b>{note.title}</b>
      {note.lines.join(" ")}
    </button>
  );
}

export function Screen(props: Props): ReactNode {
  const { view, event, seats, layout, pieces, options, players } = props;
  const [note, explain] = useState<Note | null>(null);
  const focusKeeper = useKeptFocus(["[data-next]"]);
  const station = stationOf(pieces);
  const timed = options.pace !== "relaxed";
  const scene: Scene = { state: event ? advance(view, event) : view, station, timed };
  // Against the clock, a seat's moves do not wait for the events before them to be shown.
  const mover = seats.find(({ moves }) => moves.some(({ action }) => "to" in action));
  const acting = seats.find(({ moves }) => moves.some(({ action }) => action.type !== "answer"));
  const current: Scene = acting ? { ...scene, state: acting.view } : scene;
  const isPersonChoosing = !event && waitingOn(scene).some((seat) => !players[seat]?.bot);
  const lit = mover || isPersonChoosing ? destinations(mover ? current : scene, mover) : [];
  const focus = focusOf(props, current);
  const [choice] = current.state.choices;
  const combat = choice?.kind === "duel" && event?.type !== "duel-fought" && (
    <Combat duel={choice} seats={seats} />
  );
  const ending =
    event?.type === "planet-destroyed" || event?.type === "reactor-destroyed" ? event.type : null;

  const board = (
    <Board event={event} focus={focus} lit={lit} mover={mover}>
      {event && <Flourish event={event} />}
      {combat}
    </Board>
  );
  const pad = combat || (mover && (choice?.kind === "banish" ? board : <MovePad lit={lit} own={mover} />));

  return (
    <TableContext value={{ scene, players, explain }}>
      <div
        {...focusKeeper}
        className={clsx(styles.screen, styles[layout], scene.state.innerOpen && styles.alarm)}
      >
        <div className={styles.monitor}>
          <TableMonitor {...props} />
        </div>
        {layout !== "controller" && <div className={styles.board}>{board}</div>}
        <div className={styles.roster}>
          <Roster />
        </div>
        <div className={styles.console}>
          <TableContext value={{ scene: current, players, explain }}>
            <Console
              seats={seats}
              focus={focus}
              event={event}
              past={props.past}
              pad={layout === "controller" ? { moves: pad } : undefined}
            />
          </TableContext>
        </div>
        <div className={styles.notes} aria-live="polite">
          {note && <NoteCard note={note} onClose={explain} />}
        </div>
        {ending && (
          <div className={styles.finale}>
            <Finale planetFalls={ending === "planet-destroyed"} />
            {ending === "planet-destroyed" && <p>{view.heard?.text}</p>}
          </div>
        )}
      </div>
    </TableContext>
  );
}
