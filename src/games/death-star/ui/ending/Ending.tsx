import type { ReactNode } from "react";

import type { EndingProps } from "../../../../widgets/screen.ts";

import type { DeathStar } from "../../rules/state.ts";
import { plantedCount } from "../../rules/public-state.ts";
import { Sentence } from "../Sentence.tsx";
import styles from "../Screen.module.css";
import { Finale } from "./Finale.tsx";
import { LastWords } from "./LastWords.tsx";
import { ENDING } from "../../text/screen.ts";

export function Ending({ view, outcome, pieces, players }: EndingProps<DeathStar>): ReactNode {
  const planetFalls = outcome.ending === "planet-destroyed";
  const fate = planetFalls ? ENDING.lost(pieces.planet) : ENDING.saved(pieces.planet);
  return (
    <div className={styles.ending}>
      {outcome.ending !== "resigned" && (
        <figure>
          <Finale planetFalls={planetFalls} />
          <figcaption>
            {fate}
            <LastWords />
          </figcaption>
        </figure>
      )}
      <ul>
        {view.players.map((player, seat) => (
          <li key={seat}>
            <Sentence
              players={players}
              parts={
                seat === view.pupil
                  ? ENDING.pupil(seat, player.left)
                  : ENDING.rebel(seat, plantedCount(player), player.left)
              }
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
