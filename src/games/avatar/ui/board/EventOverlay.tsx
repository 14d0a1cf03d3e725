import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { CardPhoto } from "../../../../widgets/CardPhoto.tsx";
import { Die } from "../../../../widgets/Die.tsx";
import { isHit } from "../../rules/battle.ts";
import { placeName } from "../../rules/pieces.ts";
import { challengeText, faceName } from "../../text/cards.ts";
import { OVERLAY } from "../../text/screen.ts";
import { Icon } from "../art/Icon.tsx";
import { TreeOfSouls } from "../art/trees.tsx";
import { Card } from "../Card.tsx";
import { emblemOf, faceIcon } from "../pictograms.ts";
import { shadesOf } from "../shades.ts";
import styles from "./EventOverlay.module.css";
import { eventTimeStyle, colourOf, animationKey, type Display, useDisplay } from "../screen-context.ts";

type ShownEvent = NonNullable<Display["event"]>;

/** The share of an event's time in which its dice tumble. The rest is for reading them. */
const TUMBLING = 0.5;

function InvasionDie({ space, caption }: { space: number; caption: string }): ReactNode {
  const { pieces } = useDisplay();
  const { territory } = at(pieces.spaces, space);
  return (
    <div className={styles.roll} style={shadesOf(colourOf(pieces, territory))}>
      <span className={styles.dodecahedron}>
        <svg viewBox="-50 -50 100 100" aria-hidden>
          <path d="M0-48L28-39 46-15 46 15 28 39 0 48-28 39-46 15-46-15-28-39z" />
          <path d="M0-31L29-10 18 25H-18L-29-10zM0-31V-48M29-10L46-15M18 25L28 39M-18 25L-28 39M-29-10L-46-15" />
        </svg>
        <Icon name={emblemOf(territory)} />
      </span>
      <strong className={styles.verdict}>{caption}</strong>
    </div>
  );
}

export function BattleDice({ event }: { event: Extract<ShownEvent, { type: "battle-rolled" }> }): ReactNode {
  const { pieces, state } = useDisplay();
  const warrior = at(state.warriors, event.seat);
  const sides = pieces.battleDie.map((face, side) => (
    <span
      key={side}
      className={clsx(
        styles.side,
        isHit(pieces, warrior, face) && styles.hit,
        face === "rda" && styles.backfire,
      )}
    >
      <Icon name={faceIcon(face)} />
    </span>
  ));
  const backfire = event.faces.includes("rda");
  const failure = backfire ? OVERLAY.moreRda : OVERLAY.miss(faceName(pieces, at(event.faces, 0)));
  return (
    <div
      className={styles.roll}
      style={{ "--hue": event.hits > 0 ? "#ffd76b" : backfire ? "#ff7a5c" : "#b9c6dd" }}
    >
      <span className={styles.dice}>
        {event.faces.map((face, die) => (
          <Die
            key={die}
            faces={sides}
            shows={pieces.battleDie.indexOf(face)}
            tumbleFor={event.showFor * TUMBLING}
            label={faceName(pieces, face)}
          />
        ))}
      </span>
      <strong className={styles.verdict}>{event.hits > 0 ? OVERLAY.hits(event.hits) : failure}</strong>
    </div>
  );
}

function Banner({
  above,
  title,
  children,
}: {
  above: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.banner}>
      <small>{above}</small>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

function contentFor(event: ShownEvent, { pieces, players }: Display): ReactNode {
  switch (event.type) {
    case "first-player-rolled":
      return <InvasionDie space={event.space} caption={OVERLAY.starts(at(players, event.seat).name)} />;
    case "invasion-rolled":
      return <InvasionDie space={event.space} caption={placeName(pieces, event.space)} />;
    case "battle-rolled":
      return <BattleDice event={event} />;
    case "card-played":
      return (
        <div className={styles.played}>
          <Card pieces={pieces} card={event.card} />
        </div>
      );
    case "tree-attacked":
      return (
        <div className={styles.attack}>
          <TreeOfSouls destruction={event.destruction} />
          <strong>{OVERLAY.treeBurns(event.destruction)}</strong>
        </div>
      );
    case "challenge-revealed": {
      const card = at(pieces.challenges, event.challenge);
      return (
        <Banner above={OVERLAY.newChallenge} title={card.name}>
          <CardPhoto name={card.picture} className={styles.photo} />
          {challengeText(pieces, card)}
        </Banner>
      );
    }
    case "challenge-completed":
      return (
        <Banner
          above={OVERLAY.completes(at(players, event.seat).name)}
          title={at(pieces.challenges, event.challenge).name}
        >
          <b>
            +1 <Icon name="point" />
          </b>
        </Banner>
      );
    default:
      return null;
  }
}

/** Dice, played cards and announcements, over the middle of the board. The log tells the same in words. */
export const EventOverlay = memo(function EventOverlay(): ReactNode {
  const display = useDisplay();
  const { event } = display;
  const shown = event && event.showFor > 0 && contentFor(event, display);
  if (!event || !shown) return null;
  return (
    <div key={animationKey(event)} className={styles.overlay} style={eventTimeStyle(event)} aria-hidden>
      {shown}
    </div>
  );
});
