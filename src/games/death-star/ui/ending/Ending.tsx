import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import type { EndingProps } from "../../../../widgets/screen.ts";
import { EXPLOSIVES } from "../../rules/pieces.ts";
import type { DeathStar } from "../../rules/state.ts";
import { plantedCount } from "../../rules/public-state.ts";
import { seatColour } from "../appearance.ts";
import styles from "../Screen.module.css";
import { Finale } from "./Finale.tsx";

export function Ending({ view, outcome, pieces, players }: EndingProps<DeathStar>): ReactNode {
  const planetFalls = outcome.ending === "planet-destroyed";
  const fate = planetFalls
    ? `${pieces.planet} is gone. The Rebels ran out of time.`
    : `The reactor blows, and ${pieces.planet} is saved.`;
  return (
    <div className={styles.ending}>
      {outcome.ending !== "resigned" && (
        <figure>
          <Finale planetFalls={planetFalls} />
          <figcaption>{fate}</figcaption>
        </figure>
      )}
      <ul>
        {view.players.map((player, seat) => (
          <li key={seat}>
            <b style={{ color: seatColour(seat) }}>{at(players, seat).name}</b>{" "}
            {seat === view.pupil ? "served Lord Vader" : `planted ${plantedCount(player)} of ${EXPLOSIVES}`}
            {player.left && ", and left the game"}
          </li>
        ))}
      </ul>
    </div>
  );
}
