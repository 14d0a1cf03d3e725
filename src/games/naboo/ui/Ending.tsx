import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import type { EndingProps } from "../../../widgets/screen.ts";
import { army, standing, zonesHeld } from "../rules/armies.ts";
import { SIDES } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { ENDING } from "../text/screen.ts";
import { Portrait } from "./art/Drawing.tsx";
import styles from "./Pages.module.css";

export function Ending({ pieces, players, view, outcome }: EndingProps<Naboo>): ReactNode {
  return (
    <div className={styles.ending}>
      <p>
        {ENDING.result(outcome, view, players)} {ENDING.length(view.turns)}
      </p>
      {SIDES.map((side) => (
        <figure key={side}>
          <div className={styles.army}>
            {army(pieces, side).map((figure) => (
              <span key={figure} className={view.squares[figure] === null ? styles.captured : undefined}>
                <Portrait fighter={at(pieces.figures, figure)} />
              </span>
            ))}
          </div>
          <figcaption>
            {ENDING.army(
              side,
              zonesHeld(pieces, view.squares, side),
              standing(pieces, view.squares, side).length,
            )}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
