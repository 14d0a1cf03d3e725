import { memo, type ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { Picture } from "./Picture.tsx";
import { Fern, FLORA, Light } from "./plants.tsx";
import { scatter } from "./scatter.ts";

interface ClearingProps {
  territory: number;
  colour: string;
  /** Neighbouring spaces get different plants. */
  variant: number;
}

/** One space: a lit shelf of ground with its territory's plants behind it. */
export const Clearing = memo(function Clearing({ territory, colour, variant }: ClearingProps): ReactNode {
  const [First, Second, Low] = at(FLORA, territory);
  const [Main, Other] = at(
    [
      [First, Low],
      [Second, Second],
      [Low, First],
    ] as const,
    variant % 3,
  );
  const flip = variant % 2 === 1;
  return (
    <Picture name={`clearing ${territory} ${variant}`} colour={colour} size={[120, 90]}>
      <g transform={flip ? "matrix(-1 0 0 1 120 0)" : undefined}>
        <Main x={36} y={47} size={Main === Low ? 1.45 : 1} />
        <Other x={86} y={47} size={0.78} flip />
        <Fern x={63} y={44} size={0.75} />
        <Fern x={15} y={54} size={0.7} />
        <path d="M10 57l3 12 9 4 6 7 13-1 9 7 12-3 11 3 9-7 12-1 6-7 8-3 2-11z" fill="var(--shade)" />
        <path
          d="M10 57l3 12 9 4 6 7 3-10 10 9 4-6 5 13 8-12 15 12 1-12 8 5 7-10 5 9 4-13 10 3 2-11z"
          fill="var(--dark)"
        />
        <ellipse cx="60" cy="57" rx="50" ry="18" fill="var(--mid)" stroke="var(--hue)" strokeWidth="1.2" />
        {[42, 33, 23].map((width) => (
          <ellipse key={width} cx="60" cy="57" rx={width} ry={width / 2.9} fill="var(--hue)" opacity="0.13" />
        ))}
        {range(14).map((speck) => (
          <circle
            key={speck}
            cx={60 + Math.cos(speck * 2.4) * (24 + scatter(speck, variant) * 21)}
            cy={57 + Math.sin(speck * 2.4) * (8 + scatter(speck) * 7)}
            r="0.7"
            fill="var(--pale)"
          />
        ))}
        <Fern x={16} y={68} size={0.42} />
        <Fern x={97} y={73} size={0.36} />
        <Low x={106} y={58} size={0.5} />
        {range(6).map((light) => (
          <Light key={light} x={12 + light * 19} y={8 + scatter(light, variant) * 30} size={0.5} />
        ))}
      </g>
    </Picture>
  );
});
