import { memo, type ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { Picture } from "./Picture.tsx";
import { Fern, FLORA, Light } from "./plants.tsx";
import { scatter } from "./scatter.ts";

/** A glade behind a card's pictograms. Each kind of card gets its own. */
export const CardBackdrop = memo(function CardBackdrop({
  variant,
  hue,
}: {
  variant: number;
  hue: string;
}): ReactNode {
  const flora = at(FLORA, variant % FLORA.length);
  const Left = at(flora, variant % 3);
  const Right = at(flora, (variant + 1) % 3);
  return (
    <Picture name={`glade ${variant}`} colour={hue} size={[100, 60]} cover="xMidYMax slice">
      <rect width="100" height="60" fill="var(--dark)" />
      {[46, 34, 22].map((radius) => (
        <circle key={radius} cx="50" cy="34" r={radius} fill="var(--hue)" opacity="0.12" />
      ))}
      <g opacity="0.7">
        <Left x={10} y={58} size={1.15} />
        <Right x={92} y={58} flip />
      </g>
      <path d="M0 54c20-6 34 2 50 1s32-7 50-2v7H0z" fill="var(--shade)" />
      <Fern x={28} y={62} size={0.6} />
      <Fern x={74} y={63} size={0.7} />
      {range(6).map((light) => (
        <Light key={light} x={8 + light * 17} y={4 + scatter(light, variant) * 16} size={0.6} />
      ))}
    </Picture>
  );
});
