import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { Portrait } from "../../../../widgets/Portrait.tsx";
import { symbolsOf } from "../../rules/challenges.ts";
import { POINTS_TO_WIN } from "../../rules/pieces.ts";
import { teamPoints } from "../../rules/winning.ts";
import { WarriorFigure } from "../art/figures.tsx";
import { Icon, type IconName } from "../art/Icon.tsx";
import { warriorText } from "../../text/in-words.ts";
import { WARRIOR } from "../../text/screen.ts";
import { emblemOf, faceIcon } from "../pictograms.ts";
import { shadesOf } from "../shades.ts";
import { eventTimeStyle, colourOf, animationKey, type Display, useDisplay } from "../screen-context.ts";
import styles from "./Warriors.module.css";

function gainIn(event: NonNullable<Display["event"]>): { icon: IconName; amount: number } | null {
  switch (event.type) {
    case "rda-defeated":
      return { icon: "point", amount: event.amount };
    case "challenge-completed":
      return { icon: "point", amount: 1 };
    case "woodsprites-drawn":
      return { icon: "woodsprite", amount: event.amount };
    case "card-drawn":
      return { icon: "card", amount: 1 };
    default:
      return null;
  }
}

/** Says to a screen reader what an icon says to the eye. */
function ScreenReaderOnly({ children }: { children: string }): ReactNode {
  return <span className={styles.screenReaderOnly}>{children}</span>;
}

function WarriorPanel({ seat }: { seat: number }): ReactNode {
  const { state, pieces, options, players, event, ownSeat, shared, explain } = useDisplay();
  const warrior = at(state.warriors, seat);
  const { name, portrait } = at(players, seat);
  const symbols = symbolsOf(pieces, warrior);
  const gain = event && "seat" in event && event.seat === seat ? gainIn(event) : null;
  const headStart = options.headStart[seat] ?? 0;
  const summary = warriorText(pieces, warrior);
  const text = headStart > 0 ? `${summary} ${WARRIOR.aboutHeadStart(headStart)}` : summary;
  const pips =
    state.teamGoal === null
      ? warrior.points
      : Math.floor((teamPoints(state) / state.teamGoal) * POINTS_TO_WIN);

  return (
    <button
      type="button"
      aria-current={seat === state.active}
      className={clsx(styles.warrior, warrior.resigned && styles.resigned)}
      style={shadesOf(colourOf(pieces, seat))}
      onClick={() => explain({ title: name, text })}
    >
      <span className={clsx(styles.portrait, portrait && styles.face)}>
        {portrait ? (
          <Portrait portrait={portrait} colour={colourOf(pieces, seat)} />
        ) : (
          <WarriorFigure colour={colourOf(pieces, seat)} />
        )}
      </span>
      <span className={styles.name}>
        <Icon name={emblemOf(seat)} />
        <span>{name}</span>
        {ownSeat === seat && !shared && <small> {WARRIOR.you}</small>}
      </span>{" "}
      <span className={styles.points}>
        {warrior.points} <ScreenReaderOnly>{WARRIOR.points(warrior.points)}</ScreenReaderOnly>
      </span>{" "}
      <span className={styles.track}>
        {range(POINTS_TO_WIN).map((point) => (
          <i key={point} className={clsx(point < pips && styles.scored)} />
        ))}
        {headStart > 0 && <small>{WARRIOR.headStart(headStart)}</small>}
      </span>{" "}
      <span className={styles.holdings}>
        <span>
          <Icon name="woodsprite" />
          {warrior.woodsprites}{" "}
          <ScreenReaderOnly>{WARRIOR.woodsprites(warrior.woodsprites)}</ScreenReaderOnly>
        </span>{" "}
        <span>
          <Icon name="card" />
          {warrior.handSize} <ScreenReaderOnly>{WARRIOR.cards(warrior.handSize)}</ScreenReaderOnly>
        </span>
        <span className={styles.powers}>
          {symbols.map((symbol) => (
            <Icon key={symbol} name={faceIcon(symbol)} />
          ))}
        </span>
      </span>
      {warrior.resigned && <ScreenReaderOnly>{WARRIOR.left}</ScreenReaderOnly>}
      {event && gain && (
        <span key={animationKey(event)} className={styles.gain} style={eventTimeStyle(event)} aria-hidden>
          +{gain.amount} <Icon name={gain.icon} />
        </span>
      )}
    </button>
  );
}

export const Warriors = memo(function Warriors(): ReactNode {
  return useDisplay().players.map((_, seat) => <WarriorPanel key={seat} seat={seat} />);
});
