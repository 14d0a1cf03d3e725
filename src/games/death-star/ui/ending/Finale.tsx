import { type ReactNode, useId } from "react";
import { range } from "../../../../engine/lists.ts";
import { Figure } from "../monitor/Figure.tsx";
import { BattleStation, Planet } from "./Globes.tsx";
import styles from "./Finale.module.css";
import { ENDING } from "../../text/screen.ts";

const STATION = "translate(128 56) scale(0.8)";
const PLANET = "translate(245 112) scale(1)";

const BEAM = "M144 41 245 112";

function Explosion(): ReactNode {
  const fire = useId();
  return (
    <g>
      <radialGradient id={fire}>
        <stop offset="0.1" stopColor="#fffbe8" />
        <stop offset="0.3" stopColor="#ffc247" />
        <stop offset="0.6" stopColor="#f0431c" stopOpacity={0.8} />
        <stop offset="1" stopColor="#ff6a2b" stopOpacity={0} />
      </radialGradient>
      <circle className={styles.fireball} r={80} fill={`url(#${fire})`} />
      <ellipse className={styles.shockwave} rx={170} ry={34} transform="rotate(-14)" />
      {range(70).map((n) => (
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

function Beam(): ReactNode {
  return (
    <g className={styles.beam}>
      <path d={BEAM} pathLength={1} stroke="#3dff6a" strokeOpacity={0.45} strokeWidth={8} />
      <path d={BEAM} pathLength={1} stroke="#eaffec" strokeWidth={2.4} />
    </g>
  );
}

/** Lord Vader watches with his back turned, and faces the table once it is over. */
function Onlooker({ isPleased }: { isPleased: boolean }): ReactNode {
  const id = useId();
  return (
    <g transform="translate(62 92) scale(0.21)">
      <linearGradient id={`${id}fade`} x2="0" y2="1">
        <stop offset="0.7" stopColor="#fff" />
        <stop offset="1" stopColor="#000" />
      </linearGradient>
      <mask id={`${id}edge`}>
        <rect x={-320} y={-60} width={640} height={520} fill={`url(#${id}fade)`} />
      </mask>
      <radialGradient id={`${id}glow`}>
        <stop stopColor="#c22531" />
        <stop offset="1" stopColor="#c22531" stopOpacity={0} />
      </radialGradient>
      <circle cy={170} r={290} fill={`url(#${id}glow)`} />
      <g mask={`url(#${id}edge)`}>
        <g className={styles.before}>
          <Figure pose="away" speaking={false} />
        </g>
        <g className={styles.afterwards}>
          <Figure pose={isPleased ? "triumph" : "despair"} speaking={false} />
        </g>
      </g>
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
        <Beam />
      ) : (
        <g className={styles.ship}>
          <path d="M0 0-34-7" stroke="#9fe4ff" strokeOpacity={0.6} strokeWidth={1.5} />
          <path d="M9 2-6-7l2 6-5 5Z" fill="#f2f2f2" />
        </g>
      )}
      <g transform={planetFalls ? PLANET : STATION}>
        <g className={styles.before}>{planetFalls ? <Planet /> : <BattleStation />}</g>
        <Explosion />
      </g>
      <Onlooker isPleased={planetFalls} />
    </svg>
  );
}
