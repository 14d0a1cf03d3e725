import { type ReactNode, useMemo } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { catchBlocks, launchPoint, type Point, slotX, squareCentre, toyOf, WALL } from "../../physics/toy.ts";
import { Drawing } from "../art/Drawing.tsx";
import { ENERGY, LIVERIES, SLOT_COLOURS, STONE } from "../art/palette.ts";
import type { Pose } from "./action.ts";
import { boxAround, project } from "./lens.ts";
import { type Mark, MARK_LOOKS, type Picture } from "./picture.ts";
import styles from "./Stage.module.css";
import type { Paintings } from "./usePaintings.ts";

function ringPath(mark: Mark): string {
  const { sides, inner, outer, turn } = MARK_LOOKS[mark];
  const angles = range(sides).map((corner) => turn + (corner * 2 * Math.PI) / sides);
  const loop = (radius: number): string =>
    angles.map((a) => `${Math.cos(a) * radius},${Math.sin(a) * radius}`).join(" ");
  return `M${loop(outer)}zM${loop(inner)}z`;
}

/** A drawing can only fall sideways, so any tilt is shown as that. */
function leanOf({ turn: { x, y, z, w } }: Pose): number {
  const tilt = Math.acos(Math.max(-1, 1 - (2 * (x * x + z * z)) / (x * x + y * y + z * z + w * w)));
  return (x * y < w * z ? -tilt : tilt) * (180 / Math.PI);
}

/** The same picture without WebGL. Its lens has no perspective, so the floor and wall are plain rectangles. */
export function FlatBoard({ picture, paintings }: { picture: Picture; paintings: Paintings }): ReactNode {
  const { pieces, lens, catapult, poses, sphere, arc, guide, marks, shields, litSlot } = picture;
  const toy = toyOf(pieces);
  const images = useMemo(
    () => ({ floor: paintings.floor.toDataURL(), wall: paintings.wall.toDataURL() }),
    [paintings],
  );

  function placed(point: Point): string {
    const { left, top } = project(lens, point);
    return `translate(${left} ${top}) scale(${lens.scale})`;
  }

  function spanning(centre: Point, width: number, height: number, depth: number): Record<string, number> {
    const corners = [-0.5, 0.5].map((way) =>
      project(lens, { x: centre.x + way * width, y: (0.5 - way) * height, z: centre.z + way * depth }),
    );
    const { left, top, ...size } = boxAround(corners);
    return { x: left, y: top, ...size };
  }

  const onFloor = (point: Point): string => `${placed({ ...point, y: 0 })} scale(1 ${Math.sin(lens.pitch)})`;
  const pad = launchPoint(toy, catapult.side, catapult.aim.offset);
  const livery = LIVERIES[catapult.side];
  const standing = poses.flatMap((pose, figure) => (pose ? [{ pose, figure }] : []));
  return (
    <svg className={styles.layer} role="img" aria-label="The board, drawn flat">
      <image
        href={images.floor}
        preserveAspectRatio="none"
        {...spanning(toy.table.centre, toy.table.size.x, 0, toy.table.size.z)}
      />
      <image
        href={images.wall}
        preserveAspectRatio="none"
        {...spanning({ x: 0, y: 0, z: toy.wallZ }, toy.wallWidth, WALL.height, 0)}
      />
      {pieces.wall.map((action, slot) => (
        <rect
          key={slot}
          fill={slot === litSlot ? "#fff" : SLOT_COLOURS[action]}
          {...spanning(
            { x: slotX(toy, slot), y: 0, z: toy.wallZ + WALL.depth / 2 },
            WALL.slotWidth,
            0,
            WALL.depth,
          )}
        />
      ))}
      {catchBlocks(toy).map(({ centre, size }, index) => (
        <rect key={index} fill={STONE} {...spanning(centre, size.x, 1, size.z)} />
      ))}
      {marks.map(({ square, mark }) => (
        <path
          key={square}
          d={ringPath(mark)}
          fill={MARK_LOOKS[mark].colour}
          fillRule="evenodd"
          transform={onFloor(squareCentre(pieces, square))}
        />
      ))}
      {standing
        .toSorted((one, other) => one.pose.place.z - other.pose.place.z)
        .map(({ pose, figure }) => (
          <g key={figure} transform={`${placed(pose.place)} scale(${pose.scale})`}>
            <ellipse rx={1.1} ry={0.93} fill={LIVERIES[at(pieces.figures, figure).side].dark} />
            <g transform={`rotate(${leanOf(pose)}) scale(0.85)`}>
              <Drawing fighter={at(pieces.figures, figure)} />
            </g>
          </g>
        ))}
      {shields.map(({ square, side, flaring }) => (
        <ellipse
          key={square}
          cy={-1.6}
          rx={2.1}
          ry={3.2}
          fill={LIVERIES[side].main}
          opacity={flaring ? 0.7 : 0.3}
          transform={placed(squareCentre(pieces, square))}
        />
      ))}
      <g transform={`${onFloor(pad)} rotate(${catapult.aim.yaw})`}>
        <circle r={3} fill={livery.dark} />
        <path d="M0 -5.5L2 -2V2H-2V-2z" fill={livery.main} />
      </g>
      {guide.map((point, dot) => (
        <circle key={dot} r={0.4} fill={ENERGY} transform={onFloor(point)} />
      ))}
      {arc.map((point, dot) => (
        <circle key={dot} r={0.4} fill="#fff" transform={placed(point)} />
      ))}
      {sphere && <circle r={1} fill="#0006" transform={onFloor(sphere)} />}
      <circle
        r={1}
        fill={ENERGY}
        stroke="#fff"
        strokeWidth={0.15}
        transform={placed(sphere ?? { ...pad, y: 0 })}
      />
    </svg>
  );
}
