import type { ReactNode } from "react";
import type { GameContext } from "../../../engine/game.ts";
import { allOf } from "../../../engine/words.ts";
import { Reconstructed } from "../../../widgets/Reconstructed.tsx";
import { Rulings } from "../../../widgets/Rulings.tsx";
import { SLOT_ACTIONS } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { rulings } from "../text/rulings.ts";
import { Emblem } from "./art/Drawing.tsx";
import { SLOT_COLOURS } from "./art/palette.ts";
import { SLOT_MEANINGS } from "../text/screen.ts";
import styles from "./Pages.module.css";

export function HowToPlay(context: GameContext<Naboo>): ReactNode {
  const { pieces, options, players } = context;
  return (
    <>
      <p>
        Win by standing in {allOf(pieces.zones.map(({ name }) => `the ${name}`))} all at once, or by capturing
        the whole enemy army.
        {options.turnLimit > 0 &&
          ` After ${options.turnLimit} turns a side, more zones win, or else more figures.`}
      </p>
      <h3>Your turn</h3>
      <p>
        Shoot the sphere at the Action Wall. A miss costs nothing: shoot again. The slot it drops into is your
        action.
      </p>
      <ul className={styles.slots}>
        {SLOT_ACTIONS.map((action) => (
          <li key={action}>
            <span style={{ background: SLOT_COLOURS[action] }}>
              <Emblem name={action} />
            </span>
            <p>
              <b>{action.toUpperCase()}</b> {SLOT_MEANINGS[action]}
            </p>
          </li>
        ))}
      </ul>
      <p>
        The Force <Emblem name="force" /> moves 7, frees everyone, and beats any number. Figures step in all
        eight directions, never through one another.
      </p>
      <h3>The catapult</h3>
      <p>
        Pull back anywhere on the board and let go; a longer pull throws farther. By keyboard, tab to the
        catapult: arrows aim, A and D slide it, Enter shoots. Launch fires the aim on show. Or touch a slot or
        an enemy for an assisted shot, which scatters twice as much.
      </p>
      <h3>Fights and zones</h3>
      <p>
        Only a figure that has just moved can attack. Both sides roll, and the lower is captured. A winning
        attacker may go on to any other enemy beside it.
      </p>
      <p>
        The sphere cannot capture a figure in a zone. Attack it from one of the zone&apos;s violet doors (red
        spaces on the original board); if you win, you may step inside.
      </p>
      {players.length === 4 && (
        <p>
          Partners take their side&apos;s turns in turn.
          {options.teams === "split" &&
            " Each moves only their own half, and misses turns while all of it is captured."}
        </p>
      )}
      <Rulings rulings={rulings(context)} />
      {pieces.reconstructed && (
        <p>
          <Reconstructed /> The board, the order of the slots, the make-up of the armies and all the models
          are our own. This is an unofficial fan work.
        </p>
      )}
    </>
  );
}
