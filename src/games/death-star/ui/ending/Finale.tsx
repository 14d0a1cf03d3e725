import { type ReactNode, useId } from "react";
import { range } from "../../../../engine/lists.ts";
import { BattleStation, Planet } from "./Globes.tsx";
import styles from "./Finale.module.css";
import { ENDING } from "../../text/screen.ts";

const STATION = "translate(85 75) scale(0.9)";
const PLANET = "translate(235 115) scale(1.1)";

function Explosion(): ReactNode {
  const fire = useId();
  return (
    <g>
      <radialGradient id={fire}>
        <stop offset="0.35" stopColor="#fffbe8" />
        <stop offset="0.65" stopColor="#ff6a2b" />
        <stop offset="1" stopColor="#ff6a2b" stopOpacity={0} />
      </radialGradient>
      <circle className={styles.fireball} r={80} fill={`url(#${fire})`} />
      <ellipse className={styles.shockwave} rx={170} ry={34} transform="rotate(-14)" />
      {range(48).map((n) => (
        <g key={n} transform={`rotate(${n * 137.5})`}>
          <path
            className={styles.debris}
            style={{ "--throw": `${14 + ((n * 29) % 62)}px` }}
            d={`M0 0l${2 + (n % 4)} 1-1 ${2 + (n % 3)}Z`}
            fill={n % 3 === 0 ? "#8792ad" : "#ffb347"}
          />
        </g>
      ))}
    </g>
  );
}

/** Either ending: the beam reaches the planet, or the station bursts as a ship slips away. */
export function Finale({ planetFalls }: { planetFalls: boolean }): ReactNode {
  return (
    <svg
      className={styles.finale}
      viewBox="0 0 320 190"
      role="img"
      aria-label={planetFalls ? ENDING.planetPicture : ENDING.stationPicture}
    >
      <g transform={planetFalls ? STATION : PLANET}>{planetFalls ? <BattleStation /> : <Planet />}</g>
      {planetFalls ? (
        <path className={styles.beam} d="M103 58 235 115" pathLength={1} />
      ) : (
        <g className={styles.ship}>
          <path d="M0 0-34-7" stroke="#9fe4ff" strokeOpacity={0.6} strokeWidth={1.5} />
          <path d="M9 2-6-7l2 6-5 5Z" fill="#f2f2f2" />
        </g>
      )}
      <g transform={planetFalls ? PLANET : STATION}>
        <g className={styles.doomed}>{planetFalls ? <Planet /> : <BattleStation />}</g>
        <Explosion />
      </g>
    </svg>
  );
}
