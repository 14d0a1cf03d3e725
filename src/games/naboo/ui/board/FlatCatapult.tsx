import type { ReactNode } from "react";
import { ENERGY, INK, SIDE_COLOURS, STONE } from "../art/palette.ts";
import { type Catapult, drawnArm } from "./picture.ts";

/** In centimetres behind the pivot: where the cup is at rest, and how much further a full pull takes it. */
const CUP = { rest: 1.6, pull: 2.6 };

/** Seen from above, in centimetres, throwing upwards. */
export function FlatCatapult({ catapult, isLoaded }: { catapult: Catapult; isLoaded: boolean }): ReactNode {
  const { dark, main } = SIDE_COLOURS[catapult.side];
  const pull = (catapult.arm - drawnArm(0)) / (drawnArm(1) - drawnArm(0));
  const cup = CUP.rest + CUP.pull * pull - 1.6;
  return (
    <g transform={`rotate(${catapult.aim.yaw})`} stroke={INK} strokeWidth={0.15}>
      <circle r={3.2} fill={dark} />
      <path d="M0 -4.6L1.8 -2.2V2H-1.8V-2.2z" fill={main} />
      <path d="M-2.7 -2.6h.9v2h-.9zM1.8 -2.6h.9v2h-.9z" fill={INK} />
      <path d={`M-.4 -1.6V${cup}h.8V-1.6z`} fill={STONE} />
      <circle cy={cup} r={1.3} fill={dark} />
      {isLoaded && <circle cy={cup} r={1} fill={ENERGY} stroke="#fff" />}
    </g>
  );
}
