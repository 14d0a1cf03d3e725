import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { missingKeys, missionOf, nextTarget, targetsOf, towerBar } from "../../rules/mission.ts";
import { letter } from "../../rules/station.ts";
import { playerAt } from "../../rules/table.ts";
import { Glyph } from "../glyphs.tsx";
import { keyLook, shortName } from "../looks.ts";
import { useTable } from "../table.ts";
import styles from "./MissionStrip.module.css";

/** The Mission Card, with the keys it needs beside the colours that the towers show now. */
export function MissionStrip({ seat }: { seat: Seat }): ReactNode {
  const { scene } = useTable();
  const { station, state } = scene;
  const next = nextTarget(scene, seat);
  const missing = missingKeys(scene, seat);
  if (seat === state.pupil) {
    return (
      <div className={clsx(styles.strip, styles.pupil)}>
        <Glyph name="pupil" />
        The Pupil moves either way, on any level, with no keys.
      </div>
    );
  }
  return (
    <div className={styles.strip}>
      <ol aria-label={`Mission: ${missionOf(scene, seat).name}`}>
        {targetsOf(scene, seat).map((id, explosive) => {
          const isPlanted = playerAt(scene, seat).planted[explosive];
          return (
            <li
              key={id}
              className={clsx(isPlanted && styles.done)}
              aria-current={id === next ? "step" : undefined}
            >
              <b>{isPlanted ? <Glyph name="explosive" /> : explosive + 1}</b>
              <span>{shortName(station.place(id).name).replace("Access ", "")}</span>
            </li>
          );
        })}
      </ol>
      <p>
        <small>Gantry</small>
        {missionOf(scene, seat).keys.map((colour) => {
          const isHeld = !missing.includes(colour);
          return (
            <span key={colour} role="img" aria-label={`${colour} key ${isHeld ? "held" : "needed"}`}>
              <Glyph {...keyLook(station.pieces, colour)} />
              {isHeld ? <Glyph name="tick" /> : "?"}
            </span>
          );
        })}
      </p>
      <p>
        <small>Towers</small>
        {station.towers.map((tower) => {
          const colour = station.colourAt(tower, state.rotation);
          return (
            <span key={tower.id} role="img" aria-label={`${tower.name} shows ${colour}`}>
              <Glyph {...keyLook(station.pieces, colour)} />
              {towerBar(scene, seat, tower) ? letter(tower.number) : <u>{letter(tower.number)}</u>}
            </span>
          );
        })}
      </p>
    </div>
  );
}
