import type { ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import styles from "./Lord.module.css";

/** `steel` is the paint of a `Steel` in the same drawing. */
interface PartProps {
  steel: string;
}

/** Half of a figure. The other half is its mirror, in shadow. */
export function Mirrored({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)" fillOpacity={0.72}>
        {children}
      </g>
    </>
  );
}

export function Steel({ id }: { id: string }): ReactNode {
  return (
    <linearGradient id={id} x1="1" y1="0" x2="0.1" y2="0.9">
      <stop offset="0" stopColor="#9aa8cc" />
      <stop offset="0.35" stopColor="#323c57" />
      <stop offset="1" stopColor="#0a0c14" />
    </linearGradient>
  );
}

export function Shoulders({ steel }: PartProps): ReactNode {
  return (
    <Mirrored>
      <path d="M0 150 44 128 82 74 76 158l44 20 22 52H0Z" fill="#12060b" stroke="#a3202a" strokeWidth={1.2} />
      <path d="M30 172 84 160l34 20 10 26-50-10-28 34H0v-44Z" fill={steel} stroke="#05060a" />
      <path d="M40 178 80 170l26 15" fill="none" stroke="#8792ad" strokeOpacity={0.5} />
      <path d="M0 196h22l-5 30H0Z" fill="#05060a" />
      <rect x={5} y={203} width={9} height={4} fill="#ff4040" />
      <rect x={5} y={211} width={6} height={3} fill="#6dffc1" />
    </Mirrored>
  );
}

/** A crested helm, a slit visor and a voice grille. */
export function Helm({ steel }: PartProps): ReactNode {
  return (
    <g>
      <path
        d="M0 18C30 18 48 40 49 72l15 72-26 14-23 18h-30l-23-18-26-14 15-72C-48 40-30 18 0 18Z"
        fill="#05060a"
      />
      <Mirrored>
        <path d="M0 18C30 18 48 40 49 72l15 72-26 14-38 6Z" fill={steel} stroke="#05060a" />
        <path d="M0 74 38 62l5 40-15 42-14 30H0Z" fill="#07080e" />
        <path d="M5 104 40 92l-4 22-15 12Z" fill={steel} />
        <path d="M0 112 12 118l17 30-14 28H0Z" fill={steel} stroke="#05060a" />
        <path d="M0 66 44 48l5 22L0 88Z" fill={steel} stroke="#05060a" />
        <path d="M0 2 7 20 5 70 0 82Z" fill="#525d78" />
        <path
          d="M14 24c14 4 24 12 28 24"
          fill="none"
          stroke="#c9d4ee"
          strokeOpacity={0.6}
          strokeWidth={2}
          strokeLinecap="round"
        />
        <circle cx={31} cy={150} r={6} fill="#1a2030" stroke="#8792ad" />
      </Mirrored>
      <path className={styles.eyes} d="M6 92 38 78l-3 11-26 9ZM-6 92-38 78l3 11 26 9Z" />
      <path d="M-13 134h26l5 14-8 20h-20l-8-20Z" fill="#030306" />
      {range(5).map((bar) => (
        <rect
          key={bar}
          className={styles.voice}
          style={{ animationDelay: `${-(bar % 2) * 0.21}s` }}
          x={-11.5 + bar * 5}
          y={138 + Math.abs(bar - 2) * 2}
          width={3}
          height={26 - Math.abs(bar - 2) * 5}
        />
      ))}
    </g>
  );
}
