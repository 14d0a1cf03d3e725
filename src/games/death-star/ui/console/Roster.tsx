import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { count } from "../../../../engine/words.ts";
import { dataCard } from "../../rules/cards.ts";
import { colourName } from "../../rules/labels.ts";
import type { Scene } from "../../rules/state.ts";
import { isPlugged } from "../../rules/stormtrooper.ts";
import { plantedCount, playerAt } from "../../rules/table.ts";
import { Glyph, type GlyphName } from "../glyphs.tsx";
import { badge, cardLook, seatColour } from "../looks.ts";
import { playerNote } from "../notes.ts";
import { useTable } from "../table.ts";
import styles from "./Roster.module.css";

/** The indicator's scale grows with the darkest player, so that small leads show. */
const SHORTEST_SCALE = 10;

function standing(scene: Scene, seat: Seat): { words: string; glyph?: GlyphName } {
  const { left, detained, misses, droidActive } = playerAt(scene, seat);
  if (left) return { words: "Has left" };
  if (scene.state.pupil === seat) return { words: "The Pupil", glyph: "pupil" };
  if (detained) return { words: "Detained", glyph: "bars" };
  if (misses > 0) return { words: `Misses ${count(misses, "turn")}`, glyph: "cross" };
  if (!droidActive) return { words: "Droid asleep" };
  return { words: isPlugged(scene, seat) ? "Plugged in" : "Unplugged" };
}

function Entry({ seat, scale }: { seat: Seat; scale: number }): ReactNode {
  const { scene, players, explain } = useTable();
  const { state, station } = scene;
  const player = playerAt(scene, seat);
  const { name } = at(players, seat);
  const { words, glyph } = standing(scene, seat);
  const facts = [count(plantedCount(player), "explosive"), count(player.dark, "dark side point"), words];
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
      aria-label={`${name} (${colourName(seat)}): ${facts.join(", ")}${state.holder === seat ? ", holds the die" : ""}`}
      onClick={() => explain(playerNote(scene, players, seat))}
    >
      <span className={styles.token}>{glyph ? <Glyph name={glyph} /> : badge(players, seat)}</span>
      <span className={styles.name}>
        <b>{name}</b>
        {state.holder === seat && <Glyph name="die" />}
        <small>{words}</small>
      </span>
      <span className={styles.explosives}>
        {player.planted.map((isPlanted, explosive) => (
          <i key={explosive} className={clsx(isPlanted && styles.planted)} />
        ))}
      </span>
      <span className={styles.cards}>
        {player.cards
          .toSorted(
            (a, b) => Number(dataCard(scene, b).kind === "key") - Number(dataCard(scene, a).kind === "key"),
          )
          .map((card, index) => (
            <Glyph key={index} {...cardLook(station.pieces, dataCard(scene, card))} />
          ))}
      </span>
      <span className={styles.force}>
        <i />
        {player.dark}
      </span>
    </button>
  );
}

/** Everyone's explosives, cards and Force Level Indicator. */
export function Roster(): ReactNode {
  const { players } = useTable().scene.state;
  const scale = Math.max(SHORTEST_SCALE, ...players.map(({ dark }) => dark));
  return (
    <section className={styles.roster} aria-label="Players" data-count={players.length}>
      {players.map((_, seat) => (
        <Entry key={seat} seat={seat} scale={scale} />
      ))}
    </section>
  );
}
