import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { Die } from "../../../../widgets/Die.tsx";
import type { OwnSeat, Shown } from "../../../../widgets/screen.ts";
import type { Event } from "../../rules/events.ts";
import type { DeathStar } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { seatColour } from "../looks.ts";
import { useTable } from "../table.ts";
import { answers, CallButton, calls } from "./Calls.tsx";
import styles from "./Console.module.css";
import { Hand } from "./Hand.tsx";
import { MissionStrip } from "./MissionStrip.tsx";
import { hint, prompt } from "./prompt.ts";

type Own = OwnSeat<DeathStar>;

interface ConsoleProps {
  seats: Own[];
  /** The seat whose mission and cards are shown. */
  focus: Seat;
  event: Shown<Event> | null;
  past: Event[];
  /** A controller has a pad under the thumb. It holds these, or else the die. */
  pad?: { moves: ReactNode };
}

function DiePlace({ own, event }: { own: Own | undefined; event: Shown<Event> | null }): ReactNode {
  const { station, state } = useTable().scene;
  const { die } = station.pieces;
  if (own?.moves.some(({ action }) => action.type === "roll")) {
    return (
      <button type="button" data-next className={styles.rollButton} onClick={() => own.act({ type: "roll" })}>
        <Glyph name="die" />
        Roll
      </button>
    );
  }
  const face = state.lastRoll?.face ?? "trooper";
  const isTumbling = event?.type === "rolled";
  return (
    <div
      className={styles.die}
      style={{ "--die-colour": state.lastRoll ? seatColour(state.lastRoll.seat) : undefined }}
    >
      <Die
        key={isTumbling ? `roll ${event.seq}` : "still"}
        faces={die.map((side) => (side === "trooper" ? <Glyph key={side} name="trooper" /> : side))}
        shows={Math.max(0, die.indexOf(face))}
        tumbleFor={isTumbling ? event.showFor * 0.8 : 0}
        label={state.lastRoll ? `The die shows ${face}` : "The die"}
      />
    </div>
  );
}

/** The die, what to do next, the mission and the cards. */
export function Console({ seats, focus, event, past, pad }: ConsoleProps): ReactNode {
  const { scene, players } = useTable();
  const own = seats.find(({ seat }) => seat === focus);
  const offered = own ? answers(own) : [];
  const called = own ? calls(seats, own) : [];
  const isAwaited = own?.moves.some(({ action }) => action.type !== "answer") ?? false;
  const buttons = (list: typeof called): ReactNode =>
    list.map((call) => (
      <CallButton key={`${call.own.seat} ${call.label}`} {...call} named={seats.length > 1} />
    ));

  return (
    <section
      className={clsx(styles.console, isAwaited && styles.awaited, pad && styles.controller)}
      style={{ "--seat": seatColour(focus) }}
      aria-label="Controls"
    >
      <div className={styles.top}>
        {!pad && <DiePlace own={own} event={event} />}
        <div className={styles.words}>
          <p className={styles.prompt}>
            {prompt(scene, players, seats.length === 1 ? focus : null, event !== null && !isAwaited)}
          </p>
          <p>{hint(scene, focus, event ? [...past, event] : past)}</p>
        </div>
      </div>
      {pad && <div className={styles.pad}>{pad.moves ?? <DiePlace own={own} event={event} />}</div>}
      <div className={styles.rows}>
        <div className={clsx(styles.row, called.length === 0 && styles.mission)}>
          {called.length > 0 ? buttons(called) : <MissionStrip seat={focus} />}
        </div>
        {own && (
          <div className={clsx(styles.row, styles.hand)}>
            {offered.length > 0 ? buttons(offered) : <Hand own={own} />}
          </div>
        )}
      </div>
    </section>
  );
}
