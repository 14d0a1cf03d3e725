import type { ReactNode } from "react";
import type { Pieces } from "../../rules/pieces.ts";
import type { Placement } from "../../rules/state.ts";
import { squareLabel } from "../../text/screen.ts";
import styles from "./BoardView.module.css";
import type { Camera } from "./camera.ts";
import { figureBox } from "./places.ts";

interface FigureNamesProps {
  pieces: Pieces;
  squares: Placement;
  camera: Camera;
}

/** Names each figure in the picture, to a resting mouse and to a screen reader. */
export function FigureNames({ pieces, squares, camera }: FigureNamesProps): ReactNode {
  return squares.map((square, figure) => {
    if (square === null) return null;
    const name = squareLabel(pieces, squares, square);
    const box = figureBox(pieces, camera, square);
    return (
      <span key={figure} role="img" aria-label={name} title={name} className={styles.placed} style={box} />
    );
  });
}
