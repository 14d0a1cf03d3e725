import clsx from "clsx";
import type { ReactNode } from "react";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import type { Pieces } from "../../rules/pieces.ts";
import styles from "./BoardView.module.css";
import type { Box, Camera } from "./camera.ts";
import { boxOf, keyOf, type MarkedPlace } from "./places.ts";
import { isInView } from "./zoom.ts";

interface PlaceButtonsProps {
  pieces: Pieces;
  camera: Camera;
  places: MarkedPlace[];
  /** Whether the picture has stopped moving. */
  isStill: boolean;
  /** The keyboard has reached a place that is out of view. */
  reveal: (place: MarkedPlace) => void;
}

/** A real button over each place that makes a move, and an arrow at each edge that more are beyond. */
export function PlaceButtons({ pieces, camera, places, isStill, reveal }: PlaceButtonsProps): ReactNode {
  const size = useBoxSize();
  const placed = places.map((place) => ({ place, box: boxOf(pieces, camera, place) }));
  const isBeyond: Record<string, (box: Box) => boolean> = {
    up: ({ top }) => top < -1,
    down: ({ top, height }) => top + height > size.height + 1,
    left: ({ left }) => left < -1,
    right: ({ left, width }) => left + width > size.width + 1,
  };
  return (
    <>
      {placed.map(({ place, box }) => {
        const isSeen = isInView(box, size);
        return (
          place.move && (
            <button
              key={keyOf(place)}
              type="button"
              className={styles.place}
              style={box}
              aria-label={place.move.label}
              data-next={isSeen && isStill ? "" : undefined}
              onClick={place.move.make}
              onKeyUp={() => isSeen || reveal(place)}
            />
          )
        );
      })}
      {Object.entries(isBeyond).map(
        ([edge, test]) =>
          placed.some(({ place, box }) => place.isWanted && test(box)) && (
            <span key={edge} className={clsx(styles.more, styles[edge])} />
          ),
      )}
    </>
  );
}
