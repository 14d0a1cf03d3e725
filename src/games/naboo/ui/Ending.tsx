import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import type { EndingProps } from "../../../widgets/screen.ts";
import { army, sideOfSeat, standing, zonesHeld } from "../rules/armies.ts";
import { SIDE_NAMES, SIDES } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { Portrait } from "./art/Drawing.tsx";

import styles from "./Pages.module.css";

const REASONS: Record<string, string> = {
  zones: "holds every Battle Zone",
  "captured-all": "has captured the whole enemy army",
  "turn-limit": "leads at the turn limit",
  resigned: "is left in command of the field",
};

export function Ending({ pieces, view, outcome }: EndingProps<Naboo>): ReactNode {
  const [seat] = outcome.winners;
  const winner = seat === undefined ? null : sideOfSeat(seat);
  return (
    <div className={styles.ending}>
      <p>
        {winner === null
          ? "Neither side prevails."
          : `${SIDE_NAMES[winner]} ${REASONS[outcome.ending] ?? "wins"}.`}{" "}
        The battle took {count(view.turns, "turn")}.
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
            {SIDE_NAMES[side]}: {count(zonesHeld(pieces, view.squares, side), "zone")},{" "}
            {count(standing(pieces, view.squares, side).length, "figure")} standing
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
