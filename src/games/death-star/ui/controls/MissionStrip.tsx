import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { missingKeys, missionOf, nextTarget, targetsOf, towerObstacle } from "../../rules/mission.ts";
import type { Place } from "../../rules/station.ts";
import { playerAt } from "../../rules/public-state.ts";
import { Glyph } from "../glyphs.tsx";
import { keyIcon } from "../appearance.ts";
import { playerNote } from "../../text/notes.ts";
import { useScreenContext } from "../screen-context.ts";
import shared from "./Controls.module.css";
import styles from "./MissionStrip.module.css";
import { ScreenReaderText } from "./ScreenReaderText.tsx";
import { MISSION } from "../../text/screen.ts";
import { shortName, towerLetter } from "../../text/places.ts";

function stopName({ name }: Place): string {
  return shortName(name).replace("Access ", "");
}

function GantryKeys({ seat }: { seat: Seat }): ReactNode {
  const { situation } = useScreenContext();
  const missing = missingKeys(situation, seat);
  return missionOf(situation, seat).keys.map((colour) => {
    const isHeld = !missing.includes(colour);
    return (
      <span key={colour} className={styles.key}>
        <Glyph {...keyIcon(situation.station.pieces, colour)} />
        <span aria-hidden="true">{isHeld ? <Glyph name="tick" /> : "?"}</span>
        <ScreenReaderText> {MISSION.key(colour, isHeld)} </ScreenReaderText>
      </span>
    );
  });
}

/** The Mission Card on a phone: the next room and the keys. A press gives the whole of it. */
export function MissionChip({ seat }: { seat: Seat }): ReactNode {
  const { situation, players, explain } = useScreenContext();
  const next = nextTarget(situation, seat);
  const stop = next === undefined ? MISSION.done : MISSION.next(stopName(situation.station.place(next)));
  const isPupil = seat === situation.state.pupil;
  return (
    <button
      type="button"
      className={clsx(shared.chip, styles.chip)}
      onClick={() => explain(playerNote(situation, players, seat))}
    >
      <ScreenReaderText>{MISSION.card} </ScreenReaderText>
      <b>{isPupil ? MISSION.pupil : stop}</b>{" "}
      <span>
        {isPupil ? (
          MISSION.pupilKeys
        ) : (
          <>
            {MISSION.keys} <GantryKeys seat={seat} />
          </>
        )}
      </span>
    </button>
  );
}

/** The Mission Card, with the keys it needs beside the colours that the towers show now. */
export function MissionStrip({ seat }: { seat: Seat }): ReactNode {
  const { situation } = useScreenContext();
  const { station, state } = situation;
  const next = nextTarget(situation, seat);
  if (seat === state.pupil) {
    return (
      <div className={clsx(styles.strip, styles.pupil)}>
        <Glyph name="pupil" />
        {MISSION.pupilMoves}
      </div>
    );
  }
  return (
    <div className={styles.strip}>
      <ol aria-label={MISSION.label(missionOf(situation, seat).name)}>
        {targetsOf(situation, seat).map((id, explosive) => {
          const isPlanted = playerAt(situation, seat).planted[explosive];
          return (
            <li
              key={id}
              className={clsx(isPlanted && styles.done)}
              aria-current={id === next ? "step" : undefined}
            >
              <b>{isPlanted ? <Glyph name="explosive" /> : explosive + 1}</b>
              <span>{stopName(station.place(id))}</span>
            </li>
          );
        })}
      </ol>
      <p>
        <small>{MISSION.gantry}</small>
        <GantryKeys seat={seat} />
      </p>
      <p>
        <small>{MISSION.towers}</small>
        {station.towers.map((tower) => {
          const colour = station.colourAt(tower, state.rotation);
          const letter = towerLetter(tower.number);
          return (
            <span
              key={tower.id}
              className={styles.key}
              role="img"
              aria-label={MISSION.tower(tower.name, colour)}
            >
              <Glyph {...keyIcon(station.pieces, colour)} />
              {towerObstacle(situation, seat, tower) ? letter : <u>{letter}</u>}
            </span>
          );
        })}
      </p>
    </div>
  );
}
