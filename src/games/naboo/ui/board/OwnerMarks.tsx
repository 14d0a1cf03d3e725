import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { OwnerMark } from "../art/OwnerMark.tsx";
import styles from "./BoardView.module.css";
import { project } from "./camera.ts";
import type { Picture } from "./picture.ts";

/** In pixels. */
const LEAST_SIZE = 13;

/** Each figure's commander, marked beside its base. */
export function OwnerMarks({ picture: { pieces, poses, camera } }: { picture: Picture }): ReactNode {
  const size = Math.max(LEAST_SIZE, 1.5 * camera.scale);
  return poses.map((pose, figure) => {
    if (!pose) return null;
    const { x, y, z } = pose.position;
    const { left, top } = project(camera, { x: x + 1.4, y, z: z + 0.9 });
    return (
      <OwnerMark
        key={figure}
        commander={at(pieces.figures, figure).commander}
        className={styles.placed}
        style={{ fontSize: size, transform: `translate(${left - size / 2}px, ${top - size / 2}px)` }}
      />
    );
  });
}
