import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { CELL, type Point, slotX, squareCentre, type Toy, toyOf, WALL } from "../../physics/toy.ts";
import type { Pieces, Square } from "../../rules/pieces.ts";
import type { Placement } from "../../rules/shapes.ts";
import { boxAround, type Lens, project } from "./lens.ts";
import type { Mark } from "./picture.ts";
import styles from "./Stage.module.css";

/** A square or a slot that can be touched. */
export type Spot = ({ square: Square } | { slot: number }) & {
  label: string;
  mark: Mark | null;
  /** Whether touching it is a step towards a move, and not only a question. */
  isLive: boolean;
  touch: () => void;
};

/** A square's outline takes in the figure that stands on it. */
function squareOutline({ x, z }: Point, isOccupied: boolean): Point[] {
  const half = CELL / 2;
  const corner = (right: number, near: number, y = 0): Point => ({ x: x + right, y, z: z + near });
  const figure = [corner(-1, -half), corner(-1, -1, 4.6), corner(1, -1, 4.6), corner(1, -half)];
  return [
    corner(half, -half),
    corner(half, half),
    corner(-half, half),
    corner(-half, -half),
    ...(isOccupied ? figure : []),
  ];
}

function slotOutline(toy: Toy, slot: number): Point[] {
  const edge = (x: number): Point[] => [
    { x, y: 0, z: toy.lipZ },
    { x, y: 0, z: toy.wallZ },
    { x, y: WALL.height - 4, z: toy.wallZ },
  ];
  const [x, half] = [slotX(toy, slot), WALL.slotWidth / 2];
  return [...edge(x - half), ...edge(x + half).reverse()];
}

interface HotspotsProps {
  pieces: Pieces;
  squares: Placement;
  lens: Lens;
  spots: Spot[];
}

/** Real buttons laid over the picture. A live one reaches 44 px wherever no other live one is closer. */
export const Hotspots = memo(function Hotspots({ pieces, squares, lens, spots }: HotspotsProps): ReactNode {
  return spots.map((spot) => {
    const isOccupied = "square" in spot && squares.includes(spot.square);
    const outline =
      "slot" in spot
        ? slotOutline(toyOf(pieces), spot.slot)
        : squareOutline(squareCentre(pieces, spot.square), isOccupied);
    const pixels = outline.map((point) => project(lens, point));
    const box = boxAround(pixels);
    const ground = "slot" in spot ? box : boxAround(pixels.slice(0, 4));
    const [left, top] = [ground.left + ground.width / 2, ground.top + ground.height / 2];
    const shape = pixels.map((pixel) => `${pixel.left - box.left}px ${pixel.top - box.top}px`).join();
    return (
      <button
        key={"slot" in spot ? `slot ${spot.slot}` : spot.square}
        type="button"
        className={clsx(styles.spot, spot.isLive && styles.live, !isOccupied && styles.empty)}
        style={{ left, top, "--width": `${ground.width}px`, "--height": `${ground.height}px` }}
        aria-label={spot.label}
        tabIndex={spot.isLive ? 0 : -1}
        data-live={spot.isLive ? "" : undefined}
        onClick={spot.touch}
      >
        <span
          style={{
            translate: `${box.left - left}px ${box.top - top}px`,
            width: box.width,
            height: box.height,
            clipPath: `polygon(${shape})`,
          }}
        />
      </button>
    );
  });
});
