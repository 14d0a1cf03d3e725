import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { allOf, capitalised } from "../../../../engine/words.ts";
import type { Event } from "../../rules/state.ts";
import { named } from "../../rules/pieces.ts";
import { Glyph } from "../glyphs.tsx";
import { cardLook, FORCE_LOOKS, type Look, seatColour } from "../appearance.ts";
import { Lord } from "../monitor/Lord.tsx";
import { useTable } from "../screen-context.ts";
import styles from "./EventBanner.module.css";

export function CardFace({
  look,
  by,
  title,
  text,
}: {
  look: Look;
  by: ReactNode;
  title: string;
  text: string;
}): ReactNode {
  return (
    <div className={styles.card} style={{ "--tint": look.colour }}>
      <small>{by}</small>
      <Glyph {...look} />
      <b>{title}</b>
      <span>{text}</span>
    </div>
  );
}

function Picture({ event }: { event: Event }): ReactNode {
  const { scene, players } = useTable();
  const { pieces } = scene.station;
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
      return <CardFace look={cardLook(pieces, card)} by={by} title={card.name} text={text} />;
    }
    case "force-drawn": {
      const { text } = named(pieces.forceCards, event.card)[event.half];
      return (
        <CardFace
          look={FORCE_LOOKS[event.half]}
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
        `Found in a search of ${scene.station.place(event.place).name}`,
      );
    case "out-of-order":
      return banner("Not this room yet", `${scene.station.place(event.next).name} comes first`);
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
export function Flourish({ event }: { event: Event }): ReactNode {
  return (
    <div className={styles.flourish} aria-hidden="true">
      <Picture key={JSON.stringify(event)} event={event} />
    </div>
  );
}
