import { memo, type ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import { dimensionsOf, squareCentre } from "../../physics/dimensions.ts";
import { squareName } from "../../rules/board.ts";
import type { Pieces } from "../../rules/pieces.ts";
import styles from "./BoardView.module.css";
import { type Camera, project } from "./camera.ts";

/** In pixels: the least distance between two labels, and from a label's middle to the edge of the view. */
const SPACING = 14;
const INSET = 8;
/** In centimetres from the squares. */
const OUTSIDE = 1.7;

/**
 * The rows' numbers and the columns' letters. They are text, not paint, so that they can be read at any size and
 * stay at the edge of a zoomed view.
 */
export const Coordinates = memo(function Coordinates({
  pieces,
  camera,
}: {
  pieces: Pieces;
  camera: Camera;
}): ReactNode {
  const size = useBoxSize();
  const dimensions = dimensionsOf(pieces);
  const numbers = range(pieces.rows).map((row) => {
    const { z } = squareCentre(pieces, row * pieces.columns);
    const { left, top } = project(camera, { x: -dimensions.width / 2 - OUTSIDE, y: 0, z });
    return { text: String(row + 1), left: Math.max(left, INSET), top };
  });
  const letters = range(pieces.columns).map((column) => {
    const { x } = squareCentre(pieces, column);
    const near = project(camera, { x, y: 0, z: dimensions.depth / 2 + OUTSIDE });
    const far = project(camera, { x, y: 0, z: -dimensions.depth / 2 });
    // In perspective a column slants, so a letter that is kept in view slides along it.
    const top = Math.min(near.top, size.height - INSET);
    const left = near.left + ((far.left - near.left) * (near.top - top)) / (near.top - far.top);
    return { text: squareName(pieces, column).charAt(0), left, top };
  });
  const isCrowded = numbers.some(({ top }, row) => (numbers[row - 1]?.top ?? Infinity) - top < SPACING);
  if (isCrowded) return null;
  const shown = [...numbers, ...letters].filter(
    ({ left, top }) => Math.min(left, top, size.width - left, size.height - top) >= INSET,
  );
  return (
    <div aria-hidden className={styles.coordinates}>
      {shown.map(({ text, ...pixel }) => (
        <span key={text} style={pixel}>
          {text}
        </span>
      ))}
    </div>
  );
});
