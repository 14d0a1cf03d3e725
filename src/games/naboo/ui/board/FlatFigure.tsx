import { memo, type ReactNode } from "react";
import type { Fighter } from "../../rules/pieces.ts";
import { Drawing } from "../art/Drawing.tsx";
import { SIDE_COLOURS } from "../art/palette.ts";
import styles from "./BoardView.module.css";
import type { Camera } from "./camera.ts";
import { flatStance } from "./places.ts";
import type { Pose } from "./poses.ts";

/** The drawing is laid out once at this many pixels a centimetre, and from then on only transformed. */
const DRAWN_AT = 20;
const BOX = { left: -2.5, top: -5.5, width: 5, height: 6.5 };

/** A drawing can only fall sideways, so any tilt is shown as that. */
function leanOf({ rotation: { x, y, z, w } }: Pose): number {
  const tilt = Math.acos(Math.max(-1, 1 - (2 * (x * x + z * z)) / (x * x + y * y + z * z + w * w)));
  return (x * y < w * z ? -tilt : tilt) * (180 / Math.PI);
}

const Art = memo(function Art({ fighter }: { fighter: Fighter }): ReactNode {
  const { left, top, width, height } = BOX;
  return (
    <svg
      className={styles.placed}
      style={{ left: left * DRAWN_AT, top: top * DRAWN_AT }}
      viewBox={`${left} ${top} ${width} ${height}`}
      width={width * DRAWN_AT}
      height={height * DRAWN_AT}
    >
      <ellipse rx={1.3} ry={0.65} fill={SIDE_COLOURS[fighter.side].dark} />
      <Drawing fighter={fighter} />
    </svg>
  );
});

export function FlatFigure({
  fighter,
  pose,
  camera,
}: {
  fighter: Fighter;
  pose: Pose;
  camera: Camera;
}): ReactNode {
  const { left, top, scale } = flatStance(camera, pose.position);
  const size = (scale * pose.scale) / DRAWN_AT;
  const transform = `translate(${left}px, ${top}px) rotate(${leanOf(pose)}deg) scale(${size})`;
  return (
    <div className={styles.placed} style={{ transform, zIndex: Math.round(pose.position.z) }}>
      <Art fighter={fighter} />
    </div>
  );
}
