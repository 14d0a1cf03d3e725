import { type ReactNode, useState } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Die } from "../../../widgets/Die.tsx";
import { Measured } from "../../../widgets/layout/Measured.tsx";
import type { DataCard, ForceCard, Mission, Pieces } from "../rules/pieces.ts";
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

export function MissionCard({ pieces, mission }: { pieces: Pieces; mission: Mission }): ReactNode {
  return (
    <div className={styles.mission}>
      <b>{mission.name}</b>
      <ol>
        {mission.rooms.map((id) => (
          <li key={id}>{pieces.rooms.find((room) => room.id === id)?.name}</li>
        ))}
      </ol>
      {mission.keys.map((colour) => (
        <span key={colour}>
          <Glyph {...keyIcon(pieces, colour)} /> {colour}{" "}
        </span>
      ))}
    </div>
  );
}

export function WholeDataCard({ pieces, card }: { pieces: Pieces; card: DataCard }): ReactNode {
  const { name, count, outer, inner, picture } = card;
  const text = inner ? GALLERY.dataHalves(outer.text, inner.text) : outer.text;
  return (
    <CardFace icon={cardIcon(pieces, card)} by={`×${count}`} title={name} text={text} picture={picture} />
  );
}

export function WholeForceCard({
  card: { name, count, light, dark, picture },
}: {
  card: ForceCard;
}): ReactNode {
  const text = GALLERY.forceHalves(light.text, dark.text);
  return <CardFace icon={FORCE_ICONS.light} by={`×${count}`} title={name} text={text} picture={picture} />;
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
        {pieces.missions.map((mission, index) => (
          <MissionCard key={index} pieces={pieces} mission={mission} />
        ))}
      </div>
      <h3>{GALLERY.dataCards}</h3>
      <div className={styles.row}>
        {pieces.dataCards.map((card) => (
          <WholeDataCard key={card.name} pieces={pieces} card={card} />
        ))}
      </div>
      <h3>{GALLERY.forceCards}</h3>
      <div className={styles.row}>
        {pieces.forceCards.map((card) => (
          <WholeForceCard key={card.name} card={card} />
        ))}
      </div>
    </div>
  );
}
