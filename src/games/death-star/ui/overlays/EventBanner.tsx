import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { allOf, capitalised } from "../../../../engine/words.ts";
import type { Event } from "../../rules/state.ts";
import { named } from "../../rules/pieces.ts";
import { Glyph } from "../glyphs.tsx";
import { cardIcon, FORCE_ICONS, type Icon, seatColour } from "../appearance.ts";
import { Lord } from "../monitor/Lord.tsx";
import { useScreenContext } from "../screen-context.ts";
import styles from "./EventBanner.module.css";

export function CardFace({
  icon,
  by,
  title,
  text,
}: {
  icon: Icon;
  by: ReactNode;
  title: string;
  text: string;
}): ReactNode {
  return (
    <div className={styles.card} style={{ "--tint": icon.colour }}>
      <small>{by}</small>
      <Glyph {...icon} />
      <b>{title}</b>
      <span>{text}</span>
    </div>
  );
}

function Picture({ event }: { event: Event }): ReactNode {
  const { position, players } = useScreenContext();
  const { pieces } = position.station;
  const name = (seat: number): ReactNode => (
    <b style={{ color: seatColour(seat) }}>{at(players, seat).name}</b>
  );
  const banner = (words: ReactNode, more?: string): ReactNode => (
    <div className={styles.banner}>
      {words}
      <small>{more}</small>
    </div>
  );
  switch (event.type) {
    case "drew":
    case "took":
    case "card-played": {
      const card = named(pieces.dataCards, event.card);
      const { text } = (event.type === "card-played" ? card[event.half] : null) ?? card.outer;
      const verb =
        event.type === "took" ? <>robs {name(event.from)}</> : event.type === "drew" ? "draws" : "plays";
      const by = (
        <>
          {name(event.seat)} {verb}
        </>
      );
      return <CardFace icon={cardIcon(pieces, card)} by={by} title={card.name} text={text} />;
    }
    case "force-drawn": {
      const { text } = named(pieces.forceCards, event.card)[event.half];
      return (
        <CardFace
          icon={FORCE_ICONS[event.half]}
          by={
            <>
              {name(event.seat)}: {event.half} side
            </>
          }
          title={event.card}
          text={text}
        />
      );
    }
    case "planted":
      return banner(
        <>
          {name(event.seat)} plants {event.explosive + 1} of 6
        </>,
      );
    case "explosive-found":
      return banner(
        <>{name(event.seat)} loses an explosive</>,
        `Found in a search of ${position.station.place(event.place).name}`,
      );
    case "out-of-order":
      return banner("Not this room yet", `${position.station.place(event.next).name} comes first`);
    case "detained":
      return banner(<>{name(event.seat)} is detained</>);
    case "inner-opened":
      return banner("Inner Level open");
    case "turned":
      return (
        <div className={clsx(styles.banner, styles.turned)}>
          <div>
            <Lord speaking />
          </div>
          {name(event.seat)} is the Pupil
          <small>
            {event.tied.length > 1 &&
              `Chance chose among ${allOf(event.tied.map((seat) => at(players, seat).name))}. `}
            New goal: hunt the Rebels until the countdown ends.
          </small>
        </div>
      );
    case "duel-fought":
      return banner(
        <>
          <div className={styles.clash}>
            {event.moves.map((move, side) => (
              <span key={side} style={{ color: seatColour(side === 0 ? event.pupil : event.rebel) }}>
                <Glyph name={move} />
                {capitalised(move)}
              </span>
            ))}
          </div>
          {event.winner === null ? "A draw. Again!" : <>{name(event.winner)} wins</>}
        </>,
      );
    default:
      return null;
  }
}

/** What is happening, large, over the core. It never takes a press, and the log says the same in words. */
export function EventBanner({ event }: { event: Event }): ReactNode {
  return (
    <div className={styles.layer} aria-hidden="true">
      <Picture key={JSON.stringify(event)} event={event} />
    </div>
  );
}
