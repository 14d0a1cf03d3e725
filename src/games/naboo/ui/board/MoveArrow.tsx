import type { ReactNode } from "react";
import type { Point } from "../../physics/dimensions.ts";
import type { Pieces } from "../../rules/pieces.ts";
import styles from "./BoardView.module.css";
import { type Camera, middleOf, type Pixel, project } from "./camera.ts";
import { boxOf, type Place } from "./places.ts";

/** In pixels: the least radius of the ring, the length of each side of the arrow's head, and a label's height. */
const RING = 13;
const HEAD = 11;
const LABEL = 26;

export interface Arrow {
  /** A figure or the catapult. Without it, the place only gets its ring. */
  from: Point | null;
  to: Place;
  /** Written above the place. */
  label: string | null;
}

/** An arrow that stops `gap` pixels short of `to`, and leaves half of that clear at its start. */
function arrowPath(from: Pixel, to: Pixel, gap: number): string {
  const back = Math.atan2(from.top - to.top, from.left - to.left);
  const step = (length: number, turn = 0): string =>
    `${length * Math.cos(back + turn)} ${length * Math.sin(back + turn)}`;
  const tip = `${to.left + gap * Math.cos(back)} ${to.top + gap * Math.sin(back)}`;
  return `M${from.left} ${from.top}m${step(-gap / 2)}L${tip}M${tip}l${step(HEAD, 0.55)}M${tip}l${step(HEAD, -0.55)}`;
}

interface MoveArrowProps {
  pieces: Pieces;
  camera: Camera;
  arrow: Arrow;
}

/** A ring round the place that a move goes to, and an arrow from where it starts. */
export function MoveArrow({ pieces, camera, arrow: { from, to, label } }: MoveArrowProps): ReactNode {
  const box = boxOf(pieces, camera, to);
  const middle = middleOf(box);
  const radius = Math.max(RING, box.width * 0.55);
  const shapes = (
    <>
      <circle cx={middle.left} cy={middle.top} r={radius} />
      {from && <path d={arrowPath(project(camera, from), middle, radius * 1.3)} />}
    </>
  );
  return (
    <>
      <svg className={styles.layer} aria-hidden>
        <g className={styles.arrowEdge}>{shapes}</g>
        <g className={styles.arrow}>{shapes}</g>
      </svg>
      {label && (
        <span
          className={styles.tag}
          style={{ left: middle.left, top: Math.max(0, middle.top - radius - LABEL) }}
        >
          {label}
        </span>
      )}
    </>
  );
}
