import { memo, type ReactNode, useState } from "react";
import { range } from "../../../../engine/lists.ts";
import { type Place, type Station } from "../../rules/station.ts";
import { Mark } from "../glyphs.tsx";
import { keyIcon } from "../appearance.ts";
import styles from "./Board.module.css";
import { angleOf, arc, pointOf, radiusOf, RINGS, sector } from "./geometry.ts";
import { towerLetter } from "../../text/places.ts";

/** Always turns clockwise to a new angle, however the angle wraps. */
function Turning({ angle, children }: { angle: number; children: ReactNode }): ReactNode {
  const [last, setLast] = useState({ angle, total: angle });
  if (last.angle !== angle) setLast({ angle, total: last.total + ((angle - last.angle + 360) % 360) });
  return (
    <g className={styles.turning} style={{ transform: `rotate(${last.total}deg)` }}>
      {children}
    </g>
  );
}

interface CoreProps {
  station: Station;
  rotation: number;
  innerOpen: boolean;
  /** The smallest size of text that can be read. */
  least: number;
}

function Tower({ tower, station, rotation, innerOpen, least }: CoreProps & { tower: Place }): ReactNode {
  const textSize = Math.max(28, least);
  const icon = keyIcon(station.pieces, station.colourAt(tower, rotation));
  const { x, y } = pointOf(station, tower);
  const [door, landing] = [pointOf(station, station.door(tower)), pointOf(station, station.landing(tower))];
  const [outside, inside] = [
    RINGS.outer.from / Math.hypot(door.x, door.y),
    RINGS.inner.to / Math.hypot(landing.x, landing.y),
  ];
  return (
    <g className={styles.tower} style={{ color: icon.colour }}>
      <path
        d={`M${door.x * outside} ${door.y * outside}L${x} ${y}L${landing.x * inside} ${landing.y * inside}`}
        strokeDasharray={innerOpen ? undefined : "5 5"}
      />
      <circle cx={x} cy={y} r={Math.max(39, textSize)} />
      <Mark
        name={icon.name}
        size={Math.max(60, textSize * 1.7)}
        x={x}
        y={y - (icon.name === "triangle" ? textSize / 5 : 0)}
      />
      <text x={x} y={y + textSize * 0.36} fontSize={textSize}>
        {towerLetter(tower.number)}
      </text>
    </g>
  );
}

/** The reactor, its gantries and the towers, which change only when the core turns or the alarm sounds. */
export const Core = memo(function Core(props: CoreProps): ReactNode {
  const { station, rotation, innerOpen } = props;
  const { colours, gantryLength } = station.pieces;
  const degreesPerColour = 360 / colours.length;
  const span = (RINGS.gantry.to - RINGS.gantry.from) / gantryLength;
  const home = station.towers.map((tower) => angleOf(station, tower));
  return (
    <g>
      <radialGradient id="reactor">
        <stop offset="0.2" stopColor="#b6fff0" />
        <stop offset="0.45" stopColor="#1fae9d" />
        <stop offset="1" stopColor="#06202b" />
      </radialGradient>
      <circle r={146} fill="url(#reactor)" opacity={innerOpen ? 1 : 0.55} />
      <Turning angle={rotation * degreesPerColour}>
        {range(18).map((n) => (
          <path
            key={n}
            d={sector({ from: 62 + (n % 2) * 18, to: 126 }, n * 20, 13)}
            fill="#06121c"
            opacity={0.75}
          />
        ))}
        {colours.map(({ name, paint }, n) => {
          const facing = home[n] ?? 0;
          const tab = arc(136, facing - degreesPerColour * 0.42, facing + degreesPerColour * 0.42);
          return (
            <path key={name} d={tab} fill="none" stroke={paint} strokeWidth={15} strokeLinecap="round" />
          );
        })}
      </Turning>
      {station.gantries.map((spans, n) => (
        <Turning key={n} angle={angleOf(station, station.foot(n, rotation))}>
          {spans.map((place) => (
            <rect
              key={place.id}
              className={styles.span}
              x={-22}
              y={-radiusOf(station, place) - span / 2 + 1}
              width={44}
              height={span - 2}
              rx={4}
            />
          ))}
        </Turning>
      ))}
      <circle r={39} className={styles.panel} />
      <Mark name="explosive" size={44} fill="#b6fff0" />
      {station.towers.map((tower) => (
        <Tower key={tower.id} tower={tower} {...props} />
      ))}
    </g>
  );
});
