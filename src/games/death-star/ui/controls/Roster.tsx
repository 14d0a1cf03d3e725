import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";

import { isPhone, useShape } from "../../../../widgets/layout/shape.ts";
import { colourName } from "../../text/labels.ts";
import type { Situation } from "../../rules/state.ts";
import { isPlugged } from "../../rules/stormtrooper.ts";
import { plantedCount, playerAt } from "../../rules/public-state.ts";
import { Face } from "../Face.tsx";
import { Glyph } from "../glyphs.tsx";
import { seatColour } from "../appearance.ts";
import { playerNote } from "../../text/notes.ts";
import { useScreenContext } from "../screen-context.ts";
import { darkScale } from "../standings/ranking.ts";
import { CardMarks } from "./CardMarks.tsx";
import styles from "./Roster.module.css";
import { ScreenReaderText } from "./ScreenReaderText.tsx";
import { ROSTER } from "../../text/screen.ts";

function statusOf(situation: Situation, seat: Seat): string {
  const { left, detained, misses, droidActive } = playerAt(situation, seat);
  if (left) return ROSTER.left;
  if (situation.state.pupil === seat) return ROSTER.pupil;
  if (detained) return ROSTER.detained;
  if (misses > 0) return ROSTER.misses(misses);
  if (!droidActive) return ROSTER.asleep;
  return isPlugged(situation, seat) ? ROSTER.plugged : ROSTER.unplugged;
}

function Entry({ seat, scale }: { seat: Seat; scale: number }): ReactNode {
  const { situation, players, explain } = useScreenContext();
  const { state } = situation;
  const player = playerAt(situation, seat);
  const { name } = at(players, seat);
  const words = statusOf(situation, seat);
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
        styles.entry,
        state.started && state.turn.seat === seat && styles.current,
        state.pupil === seat && styles.pupil,
        player.left && styles.left,
      )}
      style={{ "--seat": seatColour(seat), "--dark": player.dark / scale }}
      onClick={() => explain(playerNote(situation, players, seat))}
    >
      <Face seat={seat} className={styles.token} />
      <span className={styles.name}>
        <b>{name}</b>
        {state.holder === seat && <Glyph name="die" />}
      </span>
      <small className={styles.status}>{words}</small>
      <span className={styles.explosives}>
        {player.planted.map((isPlanted, explosive) => (
          <i key={explosive} className={clsx(isPlanted && styles.planted)} />
        ))}
      </span>
      <span className={styles.cards}>
        <CardMarks cards={player.cards} />
      </span>
      <span className={styles.force}>
        <i />
        <Glyph name="pupil" />
        {player.dark}
      </span>
      <ScreenReaderText>{facts}</ScreenReaderText>
    </button>
  );
}

/** Everyone's explosives, cards and Force Level Indicator. */
export const Roster = memo(function Roster({ isColumn }: { isColumn: boolean }): ReactNode {
  const shape = useShape();
  const { players } = useScreenContext().situation.state;
  const scale = darkScale(players);
  const isCrowded = players.length > 4;
  const form = isColumn
    ? [styles.column, isCrowded ? styles.crowded : styles.stacked]
    : isPhone(shape)
      ? isCrowded && styles.crowded
      : [styles.roomy, (shape === "wide" || players.length <= 3) && styles.withStatus];
  return (
    <section className={clsx(styles.roster, form)} aria-label={ROSTER.label} data-count={players.length}>
      {players.map((_, seat) => (
        <Entry key={seat} seat={seat} scale={scale} />
      ))}
    </section>
  );
});
