import { memo, type ReactNode, useId } from "react";
import { Arm, type ArmPosition } from "./Arm.tsx";
import { Helm, Mirrored, Shoulders, Steel } from "./lord-parts.tsx";
import styles from "./Lord.module.css";
import type { Pose } from "./shots.ts";

interface Stance {
  left: ArmPosition;
  right: ArmPosition;
  /** Of the head, in degrees. */
  tilt: number;
}

const ON_HIP: ArmPosition = { elbow: [178, 315], wrist: [122, 385], hand: "fist" };
const RAISED: ArmPosition = { elbow: [190, 240], wrist: [228, 135], hand: "open", bend: 8 };

const STANCES: Record<Exclude<Pose, "away">, Stance> = {
  folded: {
    left: { elbow: [118, 335], wrist: [-30, 330], hand: "fist", bend: 15 },
    right: { elbow: [122, 318], wrist: [-35, 292], hand: "fist", bend: 10 },
    tilt: 0,
  },
  point: { left: ON_HIP, right: { elbow: [185, 250], wrist: [282, 205], hand: "point", bend: 6 }, tilt: 4 },
  warn: { left: ON_HIP, right: { elbow: [160, 320], wrist: [140, 190], hand: "point", bend: 14 }, tilt: -6 },
  fist: { left: ON_HIP, right: { elbow: [168, 305], wrist: [132, 180], hand: "fist", bend: -8 }, tilt: 5 },
  offer: { left: ON_HIP, right: { elbow: [150, 315], wrist: [245, 255], hand: "open", bend: 14 }, tilt: -8 },
  triumph: { left: RAISED, right: RAISED, tilt: -3 },
  despair: { left: ON_HIP, right: { elbow: [128, 275], wrist: [52, 158], hand: "open", bend: 6 }, tilt: 11 },
};

const CAPE = "M0 170 112 186c36 60 66 200 96 520H0Z";

function FromFront({ left, right, tilt, steel }: Stance & { steel: string }): ReactNode {
  return (
    <>
      <Mirrored>
        <path d={CAPE} fill="#3b0a12" stroke="#c9333b" strokeWidth={1.5} />
        <path d="M0 190h100l-18 190 34 330H0Z" fill="#0b0e19" stroke="#39425a" />
        <path d="M0 232 74 222 62 290 0 322Z" fill={steel} stroke="#05060a" />
        <path d="M0 376h84l3 28H0Z" fill={steel} stroke="#05060a" />
      </Mirrored>
      <path
        d="M0 246l16 20-16 24-16-24ZM0 378l14 12-14 12-14-12Z"
        fill="#ff4040"
        stroke="#05060a"
        strokeWidth={3}
      />
      <g transform="scale(-1 1)">
        <Arm {...left} />
      </g>
      <Shoulders steel={steel} />
      <g transform={`rotate(${tilt} 0 160)`}>
        <Helm steel={steel} />
      </g>
      <Arm {...right} />
    </>
  );
}

function FromBehind({ steel }: { steel: string }): ReactNode {
  return (
    <>
      <path d="M0 18C30 18 48 40 49 72l15 90H-64l15-90C-48 40-30 18 0 18Z" fill="#05060a" />
      <Mirrored>
        <path d="M0 18C30 18 48 40 49 72l15 90H0Z" fill={steel} />
        <path d="M0 2 7 20 5 130H0Z" fill="#525d78" />
      </Mirrored>
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`} stroke="#a3202a" strokeWidth={1.5}>
          <path d="M60 168 84 160l34 20 10 30-60 4Z" fill={steel} stroke="#05060a" />
          <path d={CAPE} fill="#0d0910" stroke="none" />
          <path d="M112 186c36 60 66 200 96 520" fill="none" />
          <path d="M0 138 44 124 82 74 74 168 0 190" fill="#1a070d" />
          <path
            d="M30 200c10 120 14 300 20 500M76 200c24 110 44 300 56 500"
            fill="none"
            stroke="#2a2440"
            strokeWidth={4}
          />
        </g>
      ))}
    </>
  );
}

/** Lord Vader at full length, with the top of his helm at the origin. */
export const Figure = memo(function Figure({ pose, speaking }: { pose: Pose; speaking: boolean }): ReactNode {
  const id = useId();
  const steel = `url(#${id})`;
  return (
    <g className={speaking ? styles.speaking : undefined}>
      <Steel id={id} />
      {pose === "away" ? <FromBehind steel={steel} /> : <FromFront {...STANCES[pose]} steel={steel} />}
    </g>
  );
});
