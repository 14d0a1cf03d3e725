import { memo, type ReactNode } from "react";
import type { Fighter } from "../../rules/pieces.ts";
import { type EmblemName, EMBLEMS } from "./emblems.ts";
import { figureParts } from "./figures.ts";
import type { Part } from "./parts.ts";

function nearness(part: Part): number {
  return part.shape === "limb" ? (part.from[2] + part.to[2]) / 2 : part.centre[2];
}

function Shape({ part }: { part: Part }): ReactNode {
  if (part.shape !== "limb") {
    const [[x, y], [across, up]] = [part.centre, part.half];
    if (part.shape === "ball") return <ellipse cx={x} cy={-y} rx={across} ry={up} fill={part.colour} />;
    return <rect x={x - across} y={-y - up} width={2 * across} height={2 * up} fill={part.colour} />;
  }
  const { from, to, radii } = part;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const corner = ([x, y]: typeof from, out: number): string =>
    `${x - Math.sin(angle) * out},${-y - Math.cos(angle) * out}`;
  const corners = [
    corner(from, radii[0]),
    corner(to, radii[1]),
    corner(to, -radii[1]),
    corner(from, -radii[0]),
  ];
  return <polygon points={corners.join(" ")} fill={part.colour} />;
}

/** A figure seen from the front, in centimetres, with its foot at the origin. */
export const Drawing = memo(function Drawing({ fighter }: { fighter: Fighter }): ReactNode {
  const parts = figureParts(fighter).toSorted((one, other) => nearness(one) - nearness(other));
  return (
    <g stroke="#0006" strokeWidth={0.05}>
      {parts.map((part, index) => (
        <Shape key={index} part={part} />
      ))}
    </g>
  );
});

export function Portrait({ fighter }: { fighter: Fighter }): ReactNode {
  return (
    <svg viewBox="-1.9 -5.1 3.8 5.2" aria-hidden>
      <Drawing fighter={fighter} />
    </svg>
  );
}

export function Emblem({ name }: { name: EmblemName }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width="1em" height="1em" aria-hidden>
      <path d={EMBLEMS[name]} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
