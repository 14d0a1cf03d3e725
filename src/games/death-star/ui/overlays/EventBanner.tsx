import clsx from "clsx";
import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { CardPhoto } from "../../../../widgets/CardPhoto.tsx";
import type { Event } from "../../rules/state.ts";
import { named } from "../../rules/pieces.ts";
import { Face } from "../Face.tsx";
import { Glyph } from "../glyphs.tsx";
import { cardIcon, FORCE_ICONS, type Icon } from "../appearance.ts";
import { Lord } from "../monitor/Lord.tsx";
import { useScreenContext } from "../screen-context.ts";
import styles from "./EventBanner.module.css";
import { BANNERS, type SentenceWithSeats } from "../../text/screen.ts";
import { Sentence } from "../Sentence.tsx";

const LONG_TEXT = 80;

export function CardFace({
  icon,
  by,
  title,
  text,
  picture,
}: {
  icon: Icon;
  by: ReactNode;
  title: string;
  text: string;
  picture: string | undefined;
}): ReactNode {
  return (
    <div
      className={clsx(styles.card, (picture || text.length > LONG_TEXT) && styles.wide)}
      style={{ "--tint": icon.colour }}
    >
      <small>{by}</small>
      <CardPhoto name={picture} className={styles.photo} />
      <Glyph {...icon} />
      <b>{title}</b>
      <span>{text}</span>
    </div>
  );
}

function Picture({ event }: { event: Event }): ReactNode {
  const { situation, players } = useScreenContext();
  const { pieces } = situation.station;
  const say = (parts: SentenceWithSeats): ReactNode => <Sentence parts={parts} players={players} />;
  const banner = (words: ReactNode, more?: string): ReactNode => (
    <div className={styles.banner}>
      {"seat" in event && event.seat !== null && <Face seat={event.seat} className={styles.face} />}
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
      const byOwner = event.type === "drew" ? BANNERS.drew : BANNERS.played;
      const by = say(event.type === "took" ? BANNERS.took(event.seat, event.from) : byOwner(event.seat));
      return (
        <CardFace
          icon={cardIcon(pieces, card)}
          by={by}
          title={card.name}
          text={text}
          picture={card.picture}
        />
      );
    }
    case "force-drawn": {
      const card = named(pieces.forceCards, event.card);
      return (
        <CardFace
          icon={FORCE_ICONS[event.half]}
          by={say(BANNERS.force(event.seat, event.half))}
          title={event.card}
          text={card[event.half].text}
          picture={card.picture}
        />
      );
    }
    case "planted":
      return banner(say(BANNERS.planted(event.seat, event.explosive + 1)));
    case "explosive-found":
      return banner(
        say(BANNERS.found(event.seat)),
        BANNERS.foundIn(situation.station.place(event.place).name),
      );
    case "out-of-order":
      return banner(BANNERS.outOfOrder, BANNERS.comesFirst(situation.station.place(event.next).name));
    case "detained":
      return banner(say(BANNERS.detained(event.seat)));
    case "inner-opened":
      return banner(BANNERS.innerOpen);
    case "turned":
      return (
        <div className={clsx(styles.banner, styles.turned)}>
          <div>
            <Lord speaking />
          </div>
          {say(BANNERS.turned(event.seat))}
          <small>
            {event.tied.length > 1 && BANNERS.tie(event.tied.map((seat) => at(players, seat).name))}{" "}
            {BANNERS.pupilGoal}
          </small>
        </div>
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
