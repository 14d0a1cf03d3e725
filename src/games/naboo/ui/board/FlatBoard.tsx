import { type ReactNode, useCallback } from "react";
import { at, range } from "../../../../engine/lists.ts";
import {
  catchBlocks,
  dimensionsOf,
  launchPoint,
  type Point,
  slotX,
  squareCentre,
  WALL,
} from "../../physics/dimensions.ts";
import { BOARD } from "../../text/screen.ts";
import { ENERGY, INK, SIDE_COLOURS, SLOT_COLOURS, SPARK, STONE } from "../art/palette.ts";
import styles from "./BoardView.module.css";
import { type Box, boxAround, project } from "./camera.ts";
import { FlatCatapult } from "./FlatCatapult.tsx";
import { FlatFigure } from "./FlatFigure.tsx";
import { edgeOf, type MarkLook, MARK_LOOKS, type Picture } from "./picture.ts";
import type { Textures } from "./use-textures.ts";

function ringPath({ sides, inner, outer, angle }: MarkLook): string {
  const angles = range(sides).map((corner) => angle + (corner * 2 * Math.PI) / sides);
  const loop = (radius: number): string =>
    angles.map((a) => `${Math.cos(a) * radius},${Math.sin(a) * radius}`).join(" ");
  return `M${loop(outer)}zM${loop(inner)}z`;
}

/** A painted canvas, stretched over a box. Moving it paints nothing again. */
function FlatTexture({ canvas, box }: { canvas: HTMLCanvasElement; box: Box }): ReactNode {
  const hold = useCallback(
    (holder: HTMLDivElement) => {
      holder.append(canvas);
      return () => canvas.remove();
    },
    [canvas],
  );
  const stretch = `scale(${box.width / canvas.width}, ${box.height / canvas.height})`;
  const transform = `translate(${box.left}px, ${box.top}px) ${stretch}`;
  return <div ref={hold} className={styles.placed} style={{ transform }} />;
}

/**
 * The same picture without WebGL. Its camera has no perspective, so the floor and wall are plain rectangles. It is
 * drawn in layers, so that a mark or an arc that changes leaves the textures and the figures alone.
 */
export function FlatBoard({ picture, textures }: { picture: Picture; textures: Textures }): ReactNode {
  const { pieces, camera, catapult, poses, sphere, trail, sparks, arc, guide, marks, shields, litSlot } =
    picture;
  const dimensions = dimensionsOf(pieces);

  function placed(point: Point): string {
    const { left, top } = project(camera, point);
    return `translate(${left} ${top}) scale(${camera.scale})`;
  }

  function spanning(centre: Point, width: number, height: number, depth: number): Box {
    const corners = [-0.5, 0.5].map((way) =>
      project(camera, { x: centre.x + way * width, y: (0.5 - way) * height, z: centre.z + way * depth }),
    );
    return boxAround(corners);
  }

  function rectangle({ left, top, ...size }: Box): Record<string, number> {
    return { x: left, y: top, ...size };
  }

  const onFloor = (point: Point): string =>
    `${placed({ ...point, y: 0 })} scale(${camera.stretch} ${Math.sin(camera.pitch)})`;
  const pad = launchPoint(dimensions, catapult.side, catapult.aim.offset);
  return (
    <div className={styles.layer} role="img" aria-label={BOARD.flat}>
      <FlatTexture
        canvas={textures.floor}
        box={spanning(dimensions.ground.centre, dimensions.ground.size.x, 0, dimensions.ground.size.z)}
      />
      <FlatTexture
        canvas={textures.wall}
        box={spanning({ x: 0, y: 0, z: dimensions.wallZ }, dimensions.wallWidth, WALL.height, 0)}
      />
      <svg className={styles.layer}>
        {pieces.wall.map((action, slot) => (
          <rect
            key={slot}
            fill={slot === litSlot ? "#fff" : SLOT_COLOURS[action]}
            {...rectangle(
              spanning(
                { x: slotX(dimensions, slot), y: 0, z: dimensions.wallZ + WALL.depth / 2 },
                WALL.slotWidth,
                0,
                WALL.depth,
              ),
            )}
          />
        ))}
        {catchBlocks(dimensions).map(({ centre, size }, index) => (
          <rect key={index} fill={STONE} {...rectangle(spanning(centre, size.x, 1, size.z))} />
        ))}
        {marks.map(({ square, mark }) => (
          <g key={square} fillRule="evenodd" transform={onFloor(squareCentre(pieces, square))}>
            <path d={ringPath(edgeOf(mark))} fill={INK} />
            <path d={ringPath(MARK_LOOKS[mark])} fill={MARK_LOOKS[mark].colour} />
          </g>
        ))}
      </svg>
      <div className={styles.figures}>
        {poses.map(
          (pose, figure) =>
            pose && (
              <FlatFigure key={figure} fighter={at(pieces.figures, figure)} pose={pose} camera={camera} />
            ),
        )}
      </div>
      <svg className={styles.layer}>
        {shields.map(({ square, side, flaring }) => (
          <ellipse
            key={square}
            cy={-2.8 * Math.cos(camera.pitch)}
            rx={2.1}
            ry={2.1 + 2 * Math.cos(camera.pitch)}
            fill={SIDE_COLOURS[side].main}
            opacity={flaring ? 0.7 : 0.3}
            transform={placed(squareCentre(pieces, square))}
          />
        ))}
        <g transform={onFloor(pad)}>
          <FlatCatapult catapult={catapult} isLoaded={sphere === null} />
        </g>
        {guide.map((point, dot) => (
          <circle key={dot} r={0.4} fill={ENERGY} transform={onFloor(point)} />
        ))}
        {arc.map((point, dot) => (
          <circle key={dot} r={0.55} fill="#fff" stroke={INK} strokeWidth={0.2} transform={placed(point)} />
        ))}
        {sphere && <circle r={1} fill="#0006" transform={onFloor(sphere)} />}
        {trail.map((point, dot) => (
          <circle
            key={dot}
            r={1 - dot / trail.length}
            fill={ENERGY}
            opacity={0.25}
            transform={placed(point)}
          />
        ))}
        {sparks.map((point, spark) => (
          <circle key={spark} r={0.22} fill={SPARK} transform={placed(point)} />
        ))}
        {sphere && <circle r={1} fill={ENERGY} stroke="#fff" strokeWidth={0.15} transform={placed(sphere)} />}
      </svg>
    </div>
  );
}
