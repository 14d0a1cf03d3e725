import type { ReactNode } from "react";
import type { Face } from "../rules/pieces.ts";
import { Glyph } from "./glyphs.tsx";

/** The pips of 1 to 6, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A face has pips, so that a roll is never taken for a destination's number. An edition's larger faces have digits. */
export function DieFace({ face }: { face: Face }): ReactNode {
  if (face === "trooper") return <Glyph name="trooper" />;
  const pips = PIPS[face - 1];
  if (!pips) return face;
  return (
    <svg viewBox="-0.5 -0.5 3 3" width="72%" height="72%" fill="currentColor" aria-hidden="true">
      {pips.map((cell) => (
        <circle key={cell} cx={cell % 3} cy={Math.floor(cell / 3)} r={0.4} />
      ))}
    </svg>
  );
}
