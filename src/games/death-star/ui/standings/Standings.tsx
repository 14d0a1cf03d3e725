import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { plantedCount, playerAt } from "../../rules/public-state.ts";
import { threatTo } from "../../rules/threats.ts";
import { colourName } from "../../text/labels.ts";
import { type Need, nextNeed } from "../../text/needs.ts";
import { playerNote } from "../../text/notes.ts";
import { ROSTER } from "../../text/screen.ts";
import { seatColour } from "../appearance.ts";
import { CardMarks } from "../controls/CardMarks.tsx";
import { ScreenReaderText } from "../controls/ScreenReaderText.tsx";
import { Face } from "../Face.tsx";
import { Glyph, type GlyphName } from "../glyphs.tsx";
import { useScreenContext } from "../screen-context.ts";
import { darkest, darkScale, leaders, ranking } from "./ranking.ts";
import styles from "./Standings.module.css";

/** A need that is one room has the flag that stands on that room. */
const NEED_GLYPHS: Record<Need["kind"], GlyphName> = {
  plant: "flag",
  wake: "flag",
  combat: "blaster",
  stop: "square",
  escape: "escape",
  plug: "terminal",
  keys: "key",
  alarm: "bolt",
  tower: "arrow",
};

function Needs({ seat }: { seat: Seat }): ReactNode {
  const { situation } = useScreenContext();
  const { left, misses } = playerAt(situation, seat);
  const { kind, brief } = nextNeed(situation, seat);
  if (left) return <span className={styles.need}>{ROSTER.left}</span>;
  return (
    <span className={styles.need}>
      <Glyph name={misses > 0 ? "cross" : NEED_GLYPHS[kind]} colour={seatColour(seat)} />
      <span>{misses > 0 ? ROSTER.misses(misses) : brief}</span>
    </span>
  );
}

/** A player's cards, unless the Stormtrooper is more pressing. */
function CardsOrThreat({ seat }: { seat: Seat }): ReactNode {
  const { situation } = useScreenContext();
  const threat = threatTo(situation, seat);
  return threat ? (
    <b className={styles.threat}>
      <Glyph name="trooper" /> {ROSTER.threats[threat]}
    </b>
  ) : (
    <span className={styles.cards}>
      <CardMarks cards={playerAt(situation, seat).cards} />
    </span>
  );
}

function ForceLevel({ seat }: { seat: Seat }): ReactNode {
  const { state } = useScreenContext().situation;
  const isDarkest = darkest(state).includes(seat);
  return (
    <span className={clsx(styles.force, isDarkest && styles.darkest)}>
      <small>{isDarkest ? ROSTER.darkest : ROSTER.darkSide}</small>
      <i style={{ "--dark": at(state.players, seat).dark / darkScale(state.players) }} />
    </span>
  );
}

function Row({ seat, rank }: { seat: Seat; rank: number }): ReactNode {
  const { situation, players, explain } = useScreenContext();
  const { state } = situation;
  const player = playerAt(situation, seat);
  const isPupil = state.pupil === seat;
  const inFront = leaders(state);
  const facts = ROSTER.facts(
    plantedCount(player),
    player.cards.length,
    colourName(seat),
    state.holder === seat,
  );
  return (
    <button
      type="button"
      className={clsx(
        styles.row,
        state.started && state.turn.seat === seat && styles.current,
        isPupil && styles.pupil,
        player.left && styles.left,
      )}
      style={{ "--seat": seatColour(seat), "--rank": rank }}
      onClick={() => explain(playerNote(situation, players, seat))}
    >
      <Face seat={seat} className={styles.face} />
      {inFront.includes(seat) && (
        <span className={styles.crown}>
          <Glyph name="crown" />
        </span>
      )}
      <span className={styles.upper}>
        <b className={styles.name}>{at(players, seat).name}</b>
        {inFront.includes(seat) && <em>{inFront.length === 1 ? ROSTER.leads : ROSTER.sharesLead}</em>}
        {state.holder === seat && <Glyph name="die" />}
        <span className={styles.explosives}>
          {isPupil ? (
            <b>{ROSTER.pupil}</b>
          ) : (
            player.planted.map((isPlanted, explosive) => (
              <Glyph key={explosive} name="explosive" colour={isPlanted ? seatColour(seat) : "#ffffff26"} />
            ))
          )}
        </span>
      </span>
      <span className={styles.lower}>
        <Needs seat={seat} />
        <CardsOrThreat seat={seat} />
      </span>
      <ForceLevel seat={seat} />
      <ScreenReaderText>
        {player.dark} {facts}
      </ScreenReaderText>
    </button>
  );
}

/** The players on a TV, with the leader on top. A row slides when its player overtakes another. */
export const Standings = memo(function Standings(): ReactNode {
  const { state } = useScreenContext().situation;
  const order = ranking(state);
  return (
    <section className={styles.standings} aria-label={ROSTER.label} style={{ "--rows": order.length }}>
      {state.players.map((_, seat) => (
        <Row key={seat} seat={seat} rank={order.indexOf(seat)} />
      ))}
    </section>
  );
});
