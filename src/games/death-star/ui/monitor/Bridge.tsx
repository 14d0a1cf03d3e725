import { memo, type ReactNode, useId } from "react";
import { quickChance } from "../../../../engine/chance.ts";
import { range } from "../../../../engine/lists.ts";
import { COUNTDOWN } from "../../tape/schedule.ts";
import { Planet } from "../ending/Globes.tsx";

const RADIUS = 270;
const PLANET_RADIUS = 50;
const chance = quickChance(4);
const STARS = range(70)
  .map(() => `M${chance.below(RADIUS * 2) - RADIUS} ${chance.below(RADIUS * 2) - RADIUS}h0`)
  .join("");
const WALL_LIGHTS = range(24).map((column) => -1540 + column * 130);

const RUBBLE = range(90).map((piece) => ({ angle: piece * 137.5, distance: 20 + chance.below(230) }));

function Rubble(): ReactNode {
  return RUBBLE.map(({ angle, distance }) => (
    <path
      key={angle}
      transform={`rotate(${angle}) translate(${distance})`}
      d={`M0 0l${5 + (distance % 9)} 2-3 ${5 + (distance % 7)}Z`}
      fill={distance % 3 === 0 ? "#8792ad" : "#ffb347"}
    />
  ));
}

function Sights({ radius, colour }: { radius: number; colour: string }): ReactNode {
  return (
    <g fill="none" stroke={colour} strokeWidth={3}>
      <circle r={radius} strokeDasharray="3 9" />
      {range(4).map((corner) => (
        <path key={corner} transform={`rotate(${45 + corner * 90})`} d={`M-18 ${-radius - 8}h36m-18 0v26`} />
      ))}
    </g>
  );
}

/** The weapon's beams, which reach further towards the planet's centre as `charge` goes from 0 to 1. */
function Beams({ charge }: { charge: number }): ReactNode {
  const path = `M0 ${RADIUS}V${Math.round(RADIUS * 0.75 * (1 - charge))}`;
  return [-60, -20, 20, 60].map((angle) => (
    <g key={angle} transform={`rotate(${angle})`} strokeLinecap="round">
      <path d={path} stroke="#3dff6a" strokeOpacity={0.4} strokeWidth={16} />
      <path d={path} stroke="#dcffe0" strokeWidth={4} />
    </g>
  ));
}

function PlanetInSights({ progress }: { progress: number }): ReactNode {
  const radius = 30 + 200 * progress ** 1.5;
  const isCountdown = progress >= COUNTDOWN;
  return (
    <>
      <g transform={`scale(${radius / PLANET_RADIUS})`}>
        <Planet />
      </g>
      <Sights radius={radius + 20} colour={isCountdown ? "#ff5a52" : "#7dffb0"} />
      {isCountdown && <Beams charge={(progress - COUNTDOWN) / (1 - COUNTDOWN)} />}
    </>
  );
}

/** The wall of the bridge and its viewport, centred on the origin. The planet fills it as the tape runs out. */
export const Bridge = memo(function Bridge({
  progress,
  light,
}: {
  progress: number;
  light: string;
}): ReactNode {
  const id = useId();
  return (
    <g>
      <radialGradient id={`${id}glow`}>
        <stop offset="0" stopColor={light} />
        <stop offset="1" stopColor={light} stopOpacity={0} />
      </radialGradient>
      <rect x={-1600} y={-900} width={3200} height={1800} fill="#0a0f1e" />
      {WALL_LIGHTS.map((x) => (
        <g key={x}>
          <path d={`M${x - 65}-900v1800`} stroke="#04060d" strokeWidth={10} />
          <path
            d={`M${x}-560v1200`}
            stroke={light}
            strokeWidth={13}
            strokeDasharray="84 44"
            strokeLinecap="round"
          />
        </g>
      ))}
      <circle cx={-370} cy={-40} r={400} fill={`url(#${id}glow)`} />
      <circle r={RADIUS + 22} fill="#02030a" stroke="#1d2540" strokeWidth={44} />
      <path d={STARS} stroke="#dfe9ff" strokeWidth={2.6} strokeLinecap="round" />
      {progress < 1 ? <PlanetInSights progress={progress} /> : <Rubble />}
      <circle r={RADIUS} fill="none" stroke="#66739a" strokeWidth={5} />
      {range(12).map((bolt) => (
        <rect
          key={bolt}
          transform={`rotate(${bolt * 30})`}
          x={-13}
          y={RADIUS + 16}
          width={26}
          height={9}
          fill={light}
        />
      ))}
    </g>
  );
});
