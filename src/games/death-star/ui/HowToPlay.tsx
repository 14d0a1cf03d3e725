import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Reconstructed } from "../../../widgets/Reconstructed.tsx";
import type { DeathStar, Pace } from "../rules/state.ts";
import { rulings } from "../text/rulings.ts";
import { Glyph, type GlyphName } from "./glyphs.tsx";

const PACES: Record<Pace, string> = {
  race: "This table races a real clock, fitted to its players. Roll as soon as the last player has rolled.",
  classic: "This table plays the full hour, with no pause. Roll as soon as the last player has rolled.",
  relaxed: "At this table the tape moves one step each turn, so take your time.",
};

const LEGEND: [GlyphName, string, string][] = [
  ["data", "#56b8ff", "Data Space: draw a Data Card, if your Droid is plugged in."],
  ["force", "#c79bff", "Force Space: use a power. The strong ones cost dark side points."],
  ["conduit", "#8fdc6b", "Garbage Conduit: one step to any other."],
  ["terminal", "#56b8ff", "Data Terminal: room for one Droid."],
  [
    "trooper",
    "#ffffff",
    "The Stormtrooper: his face on the die moves him three. He detains whoever he lands on.",
  ],
];

export function HowToPlay({ pieces, options, players }: GameContext<DeathStar>): ReactNode {
  return (
    <>
      <p>
        Be the first to plant six explosives, in the order on your Mission Card, before the tape runs out and{" "}
        {pieces.planet} is destroyed. {PACES[options.pace]}
      </p>
      <h3>Your turn</h3>
      <p>
        Roll, then touch a lit spot to move your Rebel or your Droid clockwise. Rooms need no exact roll, but
        towers and gantry spans do. Land on another player to take one of their Data Cards. A move by a card
        lands just as a move by the die does. Touch anything else to learn what it is.
      </p>
      {LEGEND.map(([name, colour, words]) => (
        <p key={name}>
          <Glyph name={name} colour={colour} /> {words}
        </p>
      ))}
      <h3>Your mission</h3>
      <ol>
        <li>Enter the Droid Repair Center, then walk your Droid into a terminal. Now you can draw keys.</li>
        <li>Plant three explosives on the Outer Level. One that a search finds must be planted again.</li>
        <li>After the alarm, go up a tower whose colour matches a key of yours, and plant two more.</li>
        <li>With both keys on your Mission Card, cross a gantry, plant the last, and stop the tape.</li>
      </ol>
      <h3>The tape</h3>
      <p>
        Lord Vader gives orders, turns the core and opens the cells. When he speaks to you, answer him. When a
        symbol shows, any Memory Bank card with that symbol glows, and may be played out of turn.
      </p>
      <h3>The Pupil</h3>
      <p>
        A little over halfway, whoever has the most dark side points turns. The Pupil moves either way, fights
        the Rebels they land on, and wins if time runs out. Each corner of the Combat Disk names the move that
        it defeats. A beaten Rebel loses a card and a turn. A beaten Pupil is sent to any empty space.
      </p>
      {players.length === 2 && (
        <p>Two players end as one Rebel against the Pupil. A bot in a third seat makes a better race.</p>
      )}
      {options.headStart.includes(true) && (
        <p>
          <Reconstructed>house rule</Reconstructed> A player with a head start begins with their Droid awake
          and their first explosive planted.
        </p>
      )}
      {options.pupil === "bot" && (
        <p>
          <Reconstructed>house rule</Reconstructed> At this table only a bot can become the Pupil.
        </p>
      )}
      {pieces.reconstructed && (
        <p>
          <Reconstructed /> The rulebook does not print the board, the die, the cards or the tape, so these
          are ours. This is an unofficial fan work.
        </p>
      )}
      <h3>
        Where we fill in or depart from the rulebook <Reconstructed>our rulings</Reconstructed>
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
