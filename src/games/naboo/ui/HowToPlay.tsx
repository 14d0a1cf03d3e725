import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { Reconstructed } from "../../../widgets/Reconstructed.tsx";
import { Rulings } from "../../../widgets/Rulings.tsx";
import { SLOT_ACTIONS } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { HOW_TO_PLAY } from "../text/how-to-play.ts";
import { SLOT_MEANINGS } from "../text/instructions.ts";
import { SLOT_NAMES } from "../text/names.ts";
import { rulings } from "../text/rulings.ts";
import { Emblem } from "./art/Drawing.tsx";
import { SLOT_COLOURS } from "./art/palette.ts";
import styles from "./Pages.module.css";

export function HowToPlay(context: GameContext<Naboo>): ReactNode {
  const { pieces, options, players } = context;
  const [beforeEmblem, afterEmblem] = HOW_TO_PLAY.force.split("{emblem}");
  return (
    <>
      <p>
        {HOW_TO_PLAY.object(pieces.zones)} {options.turnLimit > 0 && HOW_TO_PLAY.turnLimit(options.turnLimit)}
      </p>
      <h3>{HOW_TO_PLAY.turnHeading}</h3>
      <p>{HOW_TO_PLAY.turn}</p>
      <ul className={styles.slots}>
        {SLOT_ACTIONS.map((action) => (
          <li key={action}>
            <span style={{ background: SLOT_COLOURS[action] }}>
              <Emblem name={action} />
            </span>
            <p>
              <b>{SLOT_NAMES[action]}</b> {SLOT_MEANINGS[action]}
            </p>
          </li>
        ))}
      </ul>
      <p>
        {beforeEmblem}
        <Emblem name="force" />
        {afterEmblem} {HOW_TO_PLAY.steps}
      </p>
      <h3>{HOW_TO_PLAY.catapultHeading}</h3>
      <p>{HOW_TO_PLAY.catapult}</p>
      <h3>{HOW_TO_PLAY.fightsHeading}</h3>
      <p>{HOW_TO_PLAY.fights}</p>
      <p>{HOW_TO_PLAY.zones}</p>
      {players.length === 4 && (
        <p>
          {HOW_TO_PLAY.partners} {options.teams === "split" && HOW_TO_PLAY.splitArmy}
        </p>
      )}
      <Rulings rulings={rulings(context)} />
      {pieces.reconstructed && (
        <p>
          <Reconstructed /> {HOW_TO_PLAY.reconstructed}
        </p>
      )}
    </>
  );
}
