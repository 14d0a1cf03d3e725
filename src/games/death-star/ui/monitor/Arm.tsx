import type { ReactNode } from "react";

type Point = [x: number, y: number];

/** An arm on the right of the picture. The hand carries on from the forearm, bent by `bend` degrees. */
export interface ArmPosition {
  elbow: Point;
  wrist: Point;
  hand: keyof typeof FINGERS;
  bend?: number;
}

const SHOULDER: Point = [98, 222];
const RIM = "#66739a";
const CLOTH = "#121625";
const GLOVE = "#262e46";

/** Each finger as a line, with the wrist at the origin and the hand pointing up. The thumb is last. */
const FINGERS = {
  fist: ["M18-36v-18", "M6-36v-23", "M-6-36v-24", "M-18-36v-21", "M-22-16l-5-15 22-7"],
  point: ["M18-36v-13", "M6-36v-17", "M-6-36v-19", "M-17-36v-58", "M-22-16l-5-15 20-7"],
  open: [
    "M18-36l14-22 1-13",
    "M7-38l7-30-2-15",
    "M-5-38l-1-33-4-16",
    "M-16-36l-8-29-5-13",
    "M-18-16l-22-10-8-16",
  ],
};

/** A thick line with a lit edge. */
function Limb({ path, width, fill }: { path: string; width: number; fill: string }): ReactNode {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={path} stroke={RIM} strokeWidth={width + 3} />
      <path d={path} stroke={fill} strokeWidth={width} />
    </g>
  );
}

export function Arm({ elbow, wrist, hand, bend = 0 }: ArmPosition): ReactNode {
  const angle = (Math.atan2(wrist[0] - elbow[0], elbow[1] - wrist[1]) * 180) / Math.PI;
  return (
    <g>
      <Limb path={`M${SHOULDER.join()}L${elbow.join()}`} width={52} fill={CLOTH} />
      <Limb path={`M${elbow.join()}L${wrist.join()}`} width={42} fill={CLOTH} />
      <g transform={`translate(${wrist.join()}) rotate(${angle})`}>
        <path d="M-23-4h46l9 58-32-10-32 10Z" fill={GLOVE} stroke={RIM} strokeWidth={1.5} />
        <path d="M-26 22h52" stroke="#c9333b" strokeWidth={4} />
        <g transform={`rotate(${bend}) scale(1.12)`}>
          <rect x={-24} y={-44} width={48} height={48} rx={14} fill={GLOVE} stroke={RIM} strokeWidth={1.5} />
          {FINGERS[hand].map((finger) => (
            <Limb key={finger} path={finger} width={11} fill={GLOVE} />
          ))}
        </g>
      </g>
    </g>
  );
}
