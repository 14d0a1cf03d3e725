import clsx from "clsx";
import type { ReactNode } from "react";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import type { Pieces } from "../../rules/pieces.ts";
import type { Box, Lens } from "./camera.ts";
import { boxOf, keyOf, type Spot } from "./places.ts";
import styles from "./BoardView.module.css";
import { isInView } from "./zoom.ts";

interface HotspotsProps {
  pieces: Pieces;
  lens: Lens;
  spots: Spot[];
  /** Whether the picture has stopped moving. */
  isStill: boolean;
  /** The keyboard has reached a spot that is out of view. */
  reveal: (spot: Spot) => void;
}

/** A real button over each spot that makes a move, and an arrow at each edge that more are beyond. */
export function Hotspots({ pieces, lens, spots, isStill, reveal }: HotspotsProps): ReactNode {
  const size = useBoxSize();
  const placed = spots.map((spot) => ({ spot, box: boxOf(pieces, lens, spot) }));
  const isBeyond: Record<string, (box: Box) => boolean> = {
    up: ({ top }) => top < -1,
    down: ({ top, height }) => top + height > size.height + 1,
    left: ({ left }) => left < -1,
    right: ({ left, width }) => left + width > size.width + 1,
  };
  return (
    <>
      {placed.map(({ spot, box }) => {
        const isSeen = isInView(box, size);
        return (
          spot.move && (
            <button
              key={keyOf(spot)}
              type="button"
              className={styles.spot}
              style={box}
              aria-label={spot.move.label}
              data-next={isSeen && isStill ? "" : undefined}
              onClick={spot.move.make}
              onKeyUp={() => isSeen || reveal(spot)}
            />
          )
        );
      })}
      {Object.entries(isBeyond).map(
        ([edge, test]) =>
          placed.some(({ spot, box }) => spot.isWanted && test(box)) && (
            <span key={edge} className={clsx(styles.more, styles[edge])} />
          ),
      )}
    </>
  );
}
