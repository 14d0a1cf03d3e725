import type { ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import { scatter } from "./scatter.ts";

/** Where a plant's foot stands, and how large it is. */
interface Spot {
  x: number;
  y: number;
  size?: number;
  flip?: boolean;
}

function Rooted({ x, y, size = 1, flip, children }: Spot & { children: ReactNode }): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${flip ? -size : size} ${size})`}>{children}</g>;
}

export function Light({ x, y, size = 1 }: Spot): ReactNode {
  return (
    <Rooted x={x} y={y} size={size}>
      <circle r="5" fill="var(--hue)" opacity="0.13" />
      <circle r="2.8" fill="var(--hue)" opacity="0.35" />
      <circle r="1.3" fill="var(--pale)" />
    </Rooted>
  );
}

export function Bough({ lights, ...spot }: Spot & { lights: number }): ReactNode {
  const crown = "M-30 6c-6-8 2-14 8-13 1-9 13-12 19-7 7-7 21-2 21 6 10-2 17 8 12 14C14 12-14 12-30 6z";
  return (
    <Rooted {...spot}>
      <path d={crown} fill="var(--hue)" transform="translate(0 -1.3)" />
      <path d={crown} fill="var(--mid)" />
      <path d="M-30 6c8-6 14-2 20-5 8 3 14-3 21 0 7-2 13 0 19 5C14 12-14 12-30 6z" fill="var(--dark)" />
      {range(lights).map((light) => (
        <Light
          key={light}
          x={((light + 0.5) * 55) / lights - 27}
          y={scatter(light, spot.x) * 12 - 8}
          size={0.55}
        />
      ))}
    </Rooted>
  );
}

function Willow(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <path d="M-5 0C0-10-4-20-1-36h3C2-20 2-10 6 0z" fill="var(--dark)" />
      <path d="M-22-30c0-20 44-20 44 0-8-5-36-5-44 0z" fill="var(--mid)" />
      <path d="M-16-37c6-9 24-10 31-2-10-3-21-3-31 2z" fill="var(--hue)" />
      {range(9).map((strand) => {
        const x = strand * 5 - 20;
        const end = -20 + scatter(strand, 3) * 12;
        return (
          <g key={strand}>
            <path d={`M${x} -33V${end}`} stroke="var(--hue)" strokeWidth="0.9" />
            <Light x={x} y={end} size={0.7} />
          </g>
        );
      })}
    </Rooted>
  );
}

export function Mushroom(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <ellipse cy="-17" rx="17" ry="13" fill="var(--hue)" opacity="0.12" />
      <path d="M-2 0c1-6 1-10 0-16h4c-1 6 0 10 1 16z" fill="var(--mid)" />
      <ellipse cy="-16" rx="12" ry="2.6" fill="var(--pale)" />
      <path d="M-12-16c1-13 23-13 24 0-7-2-17-2-24 0z" fill="var(--hue)" />
      <path d="M-5-21h0M1-23h0M6-20h0" stroke="#fff" strokeWidth="2" />
    </Rooted>
  );
}

export function Fiddlehead(spot: Spot): ReactNode {
  const curl = "M0 0C-2-12-9-20-6-30c3-9 16-8 16 1 0 7-10 7-10 1 0-3 4-3 4-1";
  return (
    <Rooted {...spot}>
      <path d={curl} fill="none" stroke="var(--hue)" strokeWidth="7" opacity="0.15" />
      <path d={curl} fill="none" stroke="var(--hue)" strokeWidth="2.2" />
      <Light x={4} y={-29} />
    </Rooted>
  );
}

export function Fern(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      {[-64, 62, -34, 30, -2].map((angle, leaf) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M0 0C-6-8-4-17 0-23 4-17 6-8 0 0z" fill={leaf < 2 ? "var(--dark)" : "var(--mid)"} />
          <path d="M0-4V-19" stroke="var(--hue)" strokeWidth="0.7" />
        </g>
      ))}
    </Rooted>
  );
}

function SkyRock(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <path d="M-14-30l2 10 5 3 6 10 5-7 7-5 3-11z" fill="#8aa0c4" />
      <path d="M1-30L-1-7l5-7 7-5 3-11z" fill="#4b5f8c" />
      <path d="M-9-33l5-14 4 6 3-3 6 11z" fill="#8aa0c4" />
      <path d="M-15-29c0-5 4-6 7-6 2-6 11-6 13-1 6-1 10 2 10 7-9 2-21 2-30 0z" fill="var(--hue)" />
      <path d="M-7-36c3-4 8-4 10-1" fill="none" stroke="var(--pale)" strokeWidth="1.4" />
      <path d="M-12-28v16M11-28v12" stroke="var(--hue)" strokeWidth="0.7" />
      <path d="M-9-28V-4" stroke="var(--pale)" strokeWidth="1.4" opacity="0.7" />
    </Rooted>
  );
}

function Crystal(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <path d="M-5 0l-8-13 1-6 6 3L0 0zM3 0l5-15 6-3v6L8 0z" fill="var(--mid)" />
      <path d="M-3 0l-2-22 5-7 5 7-2 22z" fill="var(--hue)" />
      <path d="M0 0v-29l-5 7 2 22z" fill="var(--pale)" />
    </Rooted>
  );
}

function Arch(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <path d="M-27 0C-26-56 22-58 28 0H17C14-40-14-40-17 0z" fill="var(--mid)" />
      <path d="M-17 0c3-40 31-40 34 0h4C17-46-17-45-21 0z" fill="var(--dark)" />
      <path d="M-25-14C-18-50 12-52 23-22" fill="none" stroke="var(--pale)" strokeWidth="1.3" />
      <Light x={0} y={-16} size={2.2} />
    </Rooted>
  );
}

function Parasol(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <path d="M0 0C2-12 0-18-9-30M1-14c3-6 7-10 11-20" fill="none" stroke="var(--mid)" strokeWidth="2.8" />
      <path d="M-25-28c4-8 24-8 29 0z" fill="var(--mid)" />
      <path d="M-8-34c5-10 30-10 35 0z" fill="var(--hue)" />
      <path d="M-1-38c6-3 14-3 20 0" fill="none" stroke="var(--pale)" strokeWidth="1.2" />
      <Light x={-18} y={-23} />
      <Light x={20} y={-28} />
    </Rooted>
  );
}

function Grass(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      {[-12, -7, -2, 4, 9, 13].map((lean, blade) => {
        const tip = -16 - scatter(blade, 5) * 14;
        return (
          <g key={lean}>
            <path
              d={`M${lean / 4} 0Q${lean / 4} ${tip / 1.5} ${lean} ${tip}`}
              fill="none"
              stroke="var(--mid)"
              strokeWidth="1.3"
            />
            <ellipse cx={lean} cy={tip} rx="1.2" ry="3" fill="var(--hue)" />
          </g>
        );
      })}
    </Rooted>
  );
}

function Lantern(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <path d="M0 0C-4-20-3-42 8-40c4 1 5 4 5 7" fill="none" stroke="var(--mid)" strokeWidth="2" />
      <Light x={13} y={-26} size={2.6} />
      <path d="M13-34c7 5 6 12 0 15-6-3-7-10 0-15z" fill="var(--pale)" stroke="var(--hue)" />
      <path d="M-1-8C-8-12-12-18-12-24c6 2 10 8 11 16z" fill="var(--mid)" />
    </Rooted>
  );
}

function Lotus(spot: Spot): ReactNode {
  return (
    <Rooted {...spot}>
      <ellipse rx="15" ry="4" fill="var(--mid)" />
      {[-62, 62, -32, 32, 0].map((angle, petal) => (
        <path
          key={angle}
          d="M0 0C-6-5-4-12 0-17 4-12 6-5 0 0z"
          transform={`rotate(${angle})`}
          fill={petal < 2 ? "var(--hue)" : "var(--pale)"}
          stroke="var(--mid)"
          strokeWidth="0.5"
        />
      ))}
    </Rooted>
  );
}

/** What grows in each territory: two tall plants and a low one. */
export const FLORA = [
  [Willow, Fiddlehead, Mushroom],
  [SkyRock, SkyRock, Crystal],
  [Arch, Parasol, Grass],
  [Lantern, Lantern, Lotus],
] as const;
