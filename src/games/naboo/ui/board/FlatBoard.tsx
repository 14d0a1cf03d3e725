import { type ReactNode, useCallback } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { catchBlocks, launchPoint, type Point, slotX, squareCentre, toyOf, WALL } from "../../physics/dimensions.ts";
import { ENERGY, LIVERIES, SLOT_COLOURS, STONE } from "../art/palette.ts";
import { FlatFigure } from "./FlatFigure.tsx";
import { type Box, boxAround, project } from "./camera.ts";
import { type Mark, MARK_LOOKS, type Picture } from "./picture.ts";
import styles from "./BoardView.module.css";
import type { Paintings } from "./use-textures.ts";

function ringPath(mark: Mark): string {
  const { sides, inner, outer, turn } = MARK_LOOKS[mark];
  const angles = range(sides).map((corner) => turn + (corner * 2 * Math.PI) / sides);
  const loop = (radius: number): string =>
    angles.map((a) => `${Math.cos(a) * radius},${Math.sin(a) * radius}`).join(" ");
  return `M${loop(outer)}zM${loop(inner)}z`;
}

/** A painted canvas, stretched over a box. Moving it paints nothing again. */
function Painting({ canvas, box }: { canvas: HTMLCanvasElement; box: Box }): ReactNode {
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
 * The same picture without WebGL. Its lens has no perspective, so the floor and wall are plain rectangles. It is
 * drawn in layers, so that a mark or an arc that changes leaves the paintings and the figures alone.
 */
export function FlatBoard({ picture, paintings }: { picture: Picture; paintings: Paintings }): ReactNode {
  const { pieces, lens, catapult, poses, sphere, arc, guide, marks, shields, litSlot } = picture;
  const toy = toyOf(pieces);

  function placed(point: Point): string {
    const { left, top } = project(lens, point);
    return `translate(${left} ${top}) scale(${lens.scale})`;
  }

  function spanning(centre: Point, width: number, height: number, depth: number): Box {
    const corners = [-0.5, 0.5].map((way) =>
      project(lens, { x: centre.x + way * width, y: (0.5 - way) * height, z: centre.z + way * depth }),
    );
    return boxAround(corners);
  }

  function rectangle({ left, top, ...size }: Box): Record<string, number> {
    return { x: left, y: top, ...size };
  }

  const onFloor = (point: Point): string => `${placed({ ...point, y: 0 })} scale(1 ${Math.sin(lens.pitch)})`;
  const pad = launchPoint(toy, catapult.side, catapult.aim.offset);
  const livery = LIVERIES[catapult.side];
  return (
    <div className={styles.layer} role="img" aria-label="The board, drawn flat">
      <Painting
        canvas={paintings.floor}
        box={spanning(toy.table.centre, toy.table.size.x, 0, toy.table.size.z)}
      />
      <Painting
        canvas={paintings.wall}
        box={spanning({ x: 0, y: 0, z: toy.wallZ }, toy.wallWidth, WALL.height, 0)}
      />
      <svg className={styles.layer}>
        {pieces.wall.map((action, slot) => (
          <rect
            key={slot}
            fill={slot === litSlot ? "#fff" : SLOT_COLOURS[action]}
            {...rectangle(
              spanning(
                { x: slotX(toy, slot), y: 0, z: toy.wallZ + WALL.depth / 2 },
                WALL.slotWidth,
                0,
                WALL.depth,
              ),
            )}
          />
        ))}
        {catchBlocks(toy).map(({ centre, size }, index) => (
          <rect key={index} fill={STONE} {...rectangle(spanning(centre, size.x, 1, size.z))} />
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
      </svg>
      <div className={styles.figures}>
        {poses.map(
          (pose, figure) =>
            pose && <FlatFigure key={figure} fighter={at(pieces.figures, figure)} pose={pose} lens={lens} />,
        )}
      </div>
      <svg className={styles.layer}>
        {shields.map(({ square, side, flaring }) => (
          <ellipse
            key={square}
            cy={-2.8 * Math.cos(lens.pitch)}
            rx={2.1}
            ry={2.1 + 2 * Math.cos(lens.pitch)}
            fill={LIVERIES[side].main}
            opacity={flaring ? 0.7 : 0.3}
            transform={placed(squareCentre(pieces, square))}
          />
        ))}
        <g transform={`${onFloor(pad)} rotate(${catapult.aim.yaw})`}>
          <circle r={2.4} fill={livery.dark} />
          <path d="M0 -2.9L1.6 -1V1.6H-1.6V-1z" fill={livery.main} />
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
    </div>
  );
}
