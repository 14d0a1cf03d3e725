import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { Die } from "../../../../widgets/Die.tsx";
import { Measured } from "../../../../widgets/layout/Measured.tsx";
import { isPhone, useShape } from "../../../../widgets/layout/shape.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import type { Event } from "../../rules/state.ts";
import { waitingOn } from "../../rules/legal.ts";
import { DieFace } from "../DieFace.tsx";
import { Face } from "../Face.tsx";
import { seatColour } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./Controls.module.css";
import { HandRow } from "./Hand.tsx";
import { MissionChip, MissionStrip } from "./MissionStrip.tsx";
import { OfferButton } from "./OfferButton.tsx";
import { hasMoveToMake, keyOf, type Offer, offers, type Own } from "./offers.ts";
import { earlyRollPrompt, guidance, prompt } from "../../text/prompts.ts";
import { CONTROLS } from "../../text/screen.ts";

interface ControlsProps {
  seats: Own[];
  /** The seat whose mission and cards are shown. */
  focus: Seat;
  event: Shown<Event> | null;
  past: Event[];
  hand: { isOpen: boolean; onToggle: () => void };
  /** A controller has a pad under the thumb. It holds these, or else the die. */
  pad?: { moves: ReactNode } | undefined;
  /** A TV leaves out the Mission Card, since its standings say what each player needs. */
  isTv: boolean;
}

function LastRoll({ event }: { event: Shown<Event> | null }): ReactNode {
  const { station, state } = useScreenContext().situation;
  const { die } = station.pieces;
  const face = state.lastRoll?.face ?? "trooper";
  const isTumbling = event?.type === "rolled";
  return (
    <div
      className={styles.die}
      style={{ "--die-colour": state.lastRoll ? seatColour(state.lastRoll.seat) : undefined }}
    >
      <Die
        key={isTumbling ? `roll ${event.seq}` : "still"}
        faces={die.map((side, index) => (
          <DieFace key={index} face={side} />
        ))}
        shows={Math.max(0, die.indexOf(face))}
        tumbleFor={isTumbling ? event.showFor * 0.8 : 0}
        label={state.lastRoll ? CONTROLS.dieShows(face) : CONTROLS.die}
      />
    </div>
  );
}

/** The die, what to do next, the mission and the cards. */
export function Controls({ seats, focus, event, past, hand, pad, isTv }: ControlsProps): ReactNode {
  const { situation, players } = useScreenContext();
  const isCompact = isPhone(useShape());
  const front = seats.filter(({ seat }) => seat === focus);
  const you = seats.length === 1 ? focus : null;
  const isAwaited = front.some(hasMoveToMake);
  const button = (offer: Offer): ReactNode => (
    <OfferButton key={keyOf(offer)} {...offer} isNamed={seats.length > 1} />
  );

  const [stop] = offers(seats, "stop-tape");
  const [roll] = offers(seats, "roll");
  const intro = offers(front, "hear-intro", "skip-intro");
  const answer = offers(seats, "answer").map(button);
  const die = roll ? button(roll) : <LastRoll event={event} />;
  const isWaitingHere = seats.some(({ seat }) => waitingOn(situation).includes(seat));
  const headline =
    roll && !isWaitingHere
      ? earlyRollPrompt(players, roll.own.seat, you)
      : prompt(situation, players, you, event !== null && !isAwaited);
  const mission = isCompact ? <MissionChip seat={focus} /> : <MissionStrip seat={focus} />;
  const isWatching = seats.length === 0;

  return (
    <section
      className={clsx(
        styles.controls,
        isAwaited && styles.awaited,
        pad && styles.controller,
        isTv && styles.tv,
      )}
      style={{ "--seat": seatColour(focus) }}
      aria-label={CONTROLS.label}
    >
      <div className={styles.top}>
        {!stop && (!pad || pad.moves) && die}
        {(isTv || (pad && !pad.moves)) && <Face seat={focus} className={styles.face} />}
        <div className={styles.words}>
          <p className={styles.prompt}>{stop ? CONTROLS.canWin : headline}</p>
          <p>{guidance(situation, stop?.own.seat ?? focus, event ? [...past, event] : past)}</p>
        </div>
        {offers(front, "stay", "decline").map(button)}
        {!isCompact && answer}
        {isCompact && isWatching && mission}
      </div>
      {pad && <Measured className={styles.pad}>{pad.moves || (stop ? button(stop) : die)}</Measured>}
      {!isCompact && !isTv && mission}
      {!isWatching && (
        <div className={styles.row}>
          {stop && (!pad || pad.moves) ? (
            button(stop)
          ) : intro.length > 0 ? (
            intro.map((offer) => <OfferButton key={keyOf(offer)} {...offer} isNamed={false} />)
          ) : (
            <>
              {isCompact && mission}
              {isCompact && answer}
              <HandRow seats={seats} seat={focus} isCompact={isCompact} {...hand} />
            </>
          )}
        </div>
      )}
    </section>
  );
}
