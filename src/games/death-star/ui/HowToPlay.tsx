import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Reconstructed } from "../../../widgets/Reconstructed.tsx";
import type { DeathStar } from "../rules/state.ts";
import { rulings } from "../text/rulings.ts";
import { Glyph } from "./glyphs.tsx";
import { HOW_TO_PLAY as TEXT, PACES } from "../text/how-to-play.ts";

const LEGEND: [keyof typeof TEXT.legend, string][] = [
  ["data", "#56b8ff"],
  ["force", "#c79bff"],
  ["conduit", "#8fdc6b"],
  ["terminal", "#56b8ff"],
  ["trooper", "#ffffff"],
];

export function HowToPlay({ pieces, options, players }: GameContext<DeathStar>): ReactNode {
  return (
    <>
      <p>
        {TEXT.aim(pieces.planet)} {PACES[options.pace]}
      </p>
      <h3>{TEXT.turnTitle}</h3>
      <p>{TEXT.turn}</p>
      {LEGEND.map(([name, colour]) => (
        <p key={name}>
          <Glyph name={name} colour={colour} /> {TEXT.legend[name]}
        </p>
      ))}
      <h3>{TEXT.missionTitle}</h3>
      <ol>
        {TEXT.mission.map((words) => (
          <li key={words}>{words}</li>
        ))}
      </ol>
      <h3>{TEXT.tapeTitle}</h3>
      <p>{TEXT.tape}</p>
      <h3>{TEXT.pupilTitle}</h3>
      <p>{TEXT.pupil}</p>
      {players.length === 2 && <p>{TEXT.twoPlayers}</p>}
      {options.headStart.includes(true) && (
        <p>
          <Reconstructed>{TEXT.houseRule}</Reconstructed> {TEXT.headStart}
        </p>
      )}
      {options.pupil === "bot" && (
        <p>
          <Reconstructed>{TEXT.houseRule}</Reconstructed> {TEXT.botPupil}
        </p>
      )}
      {pieces.reconstructed && (
        <p>
          <Reconstructed /> {TEXT.reconstructed}
        </p>
      )}
      <h3>
        {TEXT.rulingsTitle} <Reconstructed>{TEXT.ourRulings}</Reconstructed>
      </h3>
      <ul>
        {rulings(options.pace).map(([subject, ruling]) => (
          <li key={subject}>
            <b>{subject}.</b> {ruling}
          </li>
        ))}
      </ul>
    </>
  );
}
