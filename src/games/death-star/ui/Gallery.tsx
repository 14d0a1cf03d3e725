import { type ReactNode, useState } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Die } from "../../../widgets/Die.tsx";
import { Measured } from "../../../widgets/layout/Measured.tsx";
import type { DataCard } from "../rules/pieces.ts";
import { initialPublicState } from "../rules/setup.ts";
import type { DeathStar } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { Board } from "./board/Board.tsx";
import { DieFace } from "./DieFace.tsx";
import styles from "./Gallery.module.css";
import { Glyph } from "./glyphs.tsx";
import { cardIcon, FORCE_ICONS, keyIcon } from "./appearance.ts";
import { CardFace } from "./overlays/EventBanner.tsx";
import { ScreenContext } from "./screen-context.ts";
import type { Note } from "../text/notes.ts";
import { GALLERY } from "../text/screen.ts";

function halves({ outer, inner }: DataCard): string {
  return inner ? GALLERY.dataHalves(outer.text, inner.text) : outer.text;
}

export function Gallery({ pieces, players }: GameContext<DeathStar>): ReactNode {
  const [note, explain] = useState<Note | null>(null);
  const station = stationOf(pieces);
  const state = { ...initialPublicState(station, [...players.keys()], 0), innerOpen: true };
  const faces = pieces.die.map((face, side) => <DieFace key={side} face={face} />);
  return (
    <div className={styles.gallery}>
      <ScreenContext value={{ situation: { state, station, timed: false }, players, explain }}>
        <Measured className={styles.board}>
          <Board event={null} focus={0} lit={[]} mover={undefined} />
        </Measured>
      </ScreenContext>
      <p aria-live="polite">{note ? `${note.title}: ${note.sentences.join(" ")}` : GALLERY.invitation}</p>
      <h3>{GALLERY.die}</h3>
      <div className={styles.row}>
        {pieces.die.map((face, side) => (
          <Die key={side} faces={faces} shows={side} tumbleFor={0} label={String(face)} />
        ))}
      </div>
      <h3>{GALLERY.missions}</h3>
      <div className={styles.row}>
        {pieces.missions.map(({ name, rooms, keys }, index) => (
          <div key={index} className={styles.mission}>
            <b>{name}</b>
            <ol>
              {rooms.map((id) => (
                <li key={id}>{station.place(id).name}</li>
              ))}
            </ol>
            {keys.map((colour) => (
              <span key={colour}>
                <Glyph {...keyIcon(pieces, colour)} /> {colour}{" "}
              </span>
            ))}
          </div>
        ))}
      </div>
      <h3>{GALLERY.dataCards}</h3>
      <div className={styles.row}>
        {pieces.dataCards.map((card) => (
          <CardFace
            key={card.name}
            icon={cardIcon(pieces, card)}
            by={`×${card.count}`}
            title={card.name}
            text={halves(card)}
          />
        ))}
      </div>
      <h3>{GALLERY.forceCards}</h3>
      <div className={styles.row}>
        {pieces.forceCards.map(({ name, count, light, dark }) => (
          <CardFace
            key={name}
            icon={FORCE_ICONS.light}
            by={`×${count}`}
            title={name}
            text={GALLERY.forceHalves(light.text, dark.text)}
          />
        ))}
      </div>
    </div>
  );
}
