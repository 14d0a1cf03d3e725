import { memo, type ReactNode, useId } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { Picture } from "./Picture.tsx";
import { Fern, Fiddlehead, Light, Mushroom } from "./plants.tsx";
import { scatter } from "./scatter.ts";

function canopy(level: number, salt: number): string {
  const crowns = range(22).map(
    (crown) => `a44 ${24 + scatter(crown, salt) * 34} 0 0 1 78 ${(scatter(crown, salt + 1) - 0.5) * 44}`,
  );
  return `M-40 ${level}${crowns.join("")}V900H-40z`;
}

/** The night behind everything: a giant planet, far peaks, and forest down to the viewer's feet. */
export const Night = memo(function Night(): ReactNode {
  const sky = useId();
  const planet = useId();
  return (
    <Picture name="night" colour="#3fd8e8" size={[1600, 900]} cover="xMidYMid slice">
      <linearGradient id={sky} x2="0" y2="1">
        <stop stopColor="#0a0d33" />
        <stop offset="0.45" stopColor="#123c66" />
      </linearGradient>
      <linearGradient id={planet} x2="1" y2="1">
        <stop stopColor="#6f9bff" />
        <stop offset="0.8" stopColor="#141a52" />
      </linearGradient>
      <rect width="1600" height="900" fill={`url(#${sky})`} />
      {range(90).map((star) => (
        <circle
          key={star}
          cx={scatter(star) * 1600}
          cy={scatter(star, 1) * 340}
          r={0.5 + scatter(star, 2)}
          fill="#cfe6ff"
        />
      ))}
      <circle cx="1420" cy="170" r="190" fill={`url(#${planet})`} opacity="0.55" />
      <path d={canopy(380, 1)} fill="#0c2a4e" />
      <path d={canopy(500, 4)} fill="#091d3c" />
      <path d={canopy(640, 7)} fill="#06122a" />
      {range(70).map((light) => (
        <Light
          key={light}
          x={scatter(light, 8) * 1600}
          y={400 + scatter(light, 9) * 500}
          size={0.6 + scatter(light, 4)}
        />
      ))}
      <g opacity="0.5">
        {range(14).map((plant) => {
          const Plant = at([Fern, Mushroom, Fern, Fiddlehead], plant % 4);
          return (
            <Plant
              key={plant}
              x={plant * 122 + 10}
              y={910}
              size={3 + scatter(plant, 6) * 3}
              flip={plant > 6}
            />
          );
        })}
      </g>
    </Picture>
  );
});
