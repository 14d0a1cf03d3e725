import { memo, type ReactNode, useId } from "react";
import { at, range } from "../../../../engine/lists.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { middleOf, mirrored, type Point, spacesIn } from "../board/geometry.ts";
import { distantShadesOf } from "../shades.ts";
import { Picture } from "./Picture.tsx";
import { Bough, Fern, FLORA, Light } from "./plants.tsx";
import { scatter } from "./scatter.ts";

/** The top-left territory. Its shore winds, so that its neighbours' mirror images leave a river between. */
const LAND =
  "M-2-2H48.5C50 4 47 8 48.5 14s-.5 11-3 15C42 34 36 33 34.5 39s-1 9-8 9.5C20 49 17 47 11 48.5S2 47-2 48z";
const MIRRORS = ["", "matrix(-1 0 0 1 100 0)", "matrix(-1 0 0 -1 100 100)", "matrix(1 0 0 -1 0 100)"];

/** Spots in the top-left territory that no space covers. */
// prettier-ignore
const THICKETS = [[26, 3], [1, 5], [9, 1], [18, 0], [36, -1], [46, 1], [0, 15], [0, 27], [-1, 38], [1, 46]] as const;
// prettier-ignore
const UNDERGROWTH = [[5, 28], [26, 13], [31, 32], [44, 26], [37, 27], [29, 41], [25, 46], [21, 29], [46, 20]] as const;

/** Keeps its own proportions, however the board is stretched. */
function Prop({ at: { x, y }, size, children }: { at: Point; size: number; children: ReactNode }): ReactNode {
  return (
    <svg
      x={`${x - size / 2}%`}
      y={`${y - size / 2}%`}
      width={`${size}%`}
      height={`${size}%`}
      viewBox="-20 -20 40 40"
      overflow="visible"
    >
      {children}
    </svg>
  );
}

function Land({ pieces, territory }: { pieces: Pieces; territory: number }): ReactNode {
  const light = useId();
  const stops = spacesIn(pieces, territory).map((place) => middleOf(pieces, place));
  const ford = mirrored({ x: 33, y: 35 }, territory);
  const trails = stops
    .map(({ x, y }) => `M${ford.x} ${ford.y}Q${(ford.x + x) / 2} ${ford.y} ${x} ${y + 2}`)
    .join("");
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" fill="none" stroke="var(--hue)">
      <radialGradient id={light} cx="0.55" cy="0.55" r="0.6">
        <stop stopColor="var(--shade)" />
        <stop offset="1" stopColor="#04081c" />
      </radialGradient>
      <g transform={at(MIRRORS, territory)}>
        <path d={LAND} stroke="#bffcff" strokeWidth="9" opacity="0.35" vectorEffect="non-scaling-stroke" />
        <path
          d={LAND}
          fill={`url(#${light})`}
          stroke="var(--mid)"
          strokeWidth="3"
          vectorEffect="non-scaling-stroke"
        />
      </g>
      <path d={trails} strokeWidth="12" opacity="0.09" vectorEffect="non-scaling-stroke" />
      <path
        d={trails}
        strokeWidth="2.5"
        strokeDasharray="0 9"
        opacity="0.6"
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}

/** The four territories, parted by a glowing river. It stretches to any shape of board. */
export const Ground = memo(function Ground({ pieces }: { pieces: Pieces }): ReactNode {
  return pieces.territories.map(({ colour }, territory) => (
    <Picture
      key={territory}
      name={`ground ${territory} ${spacesIn(pieces, territory).length}`}
      colour={colour}
      cover="none"
    >
      <Land pieces={pieces} territory={territory} />
      <g style={distantShadesOf(colour)}>
        {THICKETS.map(([x, y], thicket) => (
          <Prop key={thicket} at={mirrored({ x, y }, territory)} size={12}>
            <Bough x={4} y={-6} size={0.7 + scatter(thicket, territory) * 0.2} lights={0} flip />
            <Bough x={-4} y={6} size={0.8 + scatter(thicket) * 0.3} lights={2} />
          </Prop>
        ))}
      </g>
      {UNDERGROWTH.map(([x, y], plant) => {
        const Plant = plant % 2 === 0 ? Fern : at(FLORA, territory)[2];
        return (
          <Prop key={plant} at={mirrored({ x, y }, territory)} size={5 + scatter(plant, territory) * 3}>
            <g opacity="0.75">
              <Plant x={0} y={12} />
            </g>
            {range(2).map((spore) => (
              <Light key={spore} x={scatter(plant, spore) * 80 - 40} y={-14 - spore * 16} />
            ))}
          </Prop>
        );
      })}
    </Picture>
  ));
});
