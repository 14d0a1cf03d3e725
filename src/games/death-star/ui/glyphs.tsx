import { memo, type ReactNode } from "react";

/** Each is drawn about the origin, within 12 units of it. */
const PATHS = {
  figure: "M0-11a4.5 4.5 0 1 0 .01 0ZM-8 11v-5a7 7 0 0 1 7-7h2a7 7 0 0 1 7 7v5Z",
  droid:
    "M-7-4a7 7 0 0 1 14 0ZM-7-2.5H7V8H-7ZM-11-2h3V11h-3ZM8-2h3V11H8ZM0-9a1.7 1.7 0 1 0 .01 0ZM-4 1v2h8V1Z",
  trooper:
    "M0-11c6 0 9 4 9 9l2 7-4 6H-7l-4-6 2-7c0-5 3-9 9-9ZM-7-3v3l5 1 2-2 2 2 5-1v-3ZM-4 5v3h2V5ZM2 5v3h2V5ZM-1 4v4h2V4Z",
  pupil: "M0-12 8-5 11 11H-11L-8-5ZM-6-2l5 4v-2ZM6-2 1 2V0ZM-3 5l3 4 3-4Z",
  explosive: "M0-11 3-5l7-3-4 6 6 3-7 2 2 8-6-5-4 6-1-8-8 1 6-6-5-6 8 2Z",
  data: "M-8-10H4l4 4v16H-8ZM-5-3v2H5v-2ZM-5 1v2H5V1ZM-5 5v2h6V5Z",
  force: "M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12Z",
  conduit: "M0-11a11 11 0 1 0 .01 0ZM0-8a8 8 0 1 1-.01 0ZM-6-4H6v2H-6ZM-6 2H6v2H-6ZM-7-1H7v2H-7Z",
  terminal: "M-5-11h3v6h4v-6h3v6h3v6l-6 6v5h-4V7l-6-6v-6h3Z",
  bars: "M-10-11h20v22h-20ZM-7-8V8h3V-8ZM-1.5-8V8h3V-8ZM4-8V8h3V-8Z",
  escape: "M-10-11H3v3H-7V8H3v3h-13ZM-3-2h7v-4l8 6-8 6V2h-7Z",
  bolt: "M3-12-8 2h6l-2 10L8-3H1Z",
  arrow: "M-6-9 6 0-6 9-3 0Z",
  "zoom-out":
    "M-2-11a9 9 0 1 0 .01 0ZM-2-8.5a6.5 6.5 0 1 1-.01 0ZM-6-3.2h8v2.4h-8ZM5.5 3.5 12 10l-2 2-6.5-6.5Z",
  flag: "M-9-12h3v24h-3ZM-5-11 12-4-5 3Z",
  crown: "M-12-7-6 0 0-10 6 0l6-7-2 13h-20ZM-10 8h20v3h-20Z",
  key: "M-5.5-6.5a6.5 6.5 0 1 0 6.2 8.5H5v4h3V2h1v3h3v-7H.7a6.5 6.5 0 0 0-6.2-4.5ZM-6-2.5a2.5 2.5 0 1 1-.01 0Z",
  take: "M-1-11H8l3 3V6H-1ZM-12 6l6-6v4h3v4H5v3H-6v1Z",
  tick: "M-10 1l3-3 4 4L7-8l3 3L-3 8Z",
  die: "M-7-10H7l3 3V7l-3 3H-7l-3-3V-7ZM-5-7a2 2 0 1 0 .01 0ZM0-2a2 2 0 1 0 .01 0ZM5 3a2 2 0 1 0 .01 0Z",
  dodge: "M-12 0l7-7v4H5v-4l7 7-7 7V3H-5v4Z",
  blaster: "M-11-6H9v-2h3v7H1L0 3h-4l-2 7h-5l3-11h-3Z",
  triangle: "M0-10 11 9H-11Z",
  circle: "M0-9.5a9.5 9.5 0 1 0 .01 0Z",
  square: "M-8.5-8.5h17v17h-17Z",
  diamond: "M0-11 9 0 0 11-9 0Z",
  cross: "M-4-10h8v6h6v8H4v6h-8V4h-6v-8h6Z",
  hexagon: "M-5-9H5l6 9-6 9H-5l-6-9Z",
  star: "M0-11 3-4l8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1Z",
  sun: "M0-5a5 5 0 1 0 .01 0ZM0-12l2 5h-4ZM0 12l2-5h-4ZM12 0 7 2v-4ZM-12 0l5 2v-4ZM9-9 6.5-3.5l-3-3ZM-9 9l2.5-5.5 3 3ZM9 9 3.5 6.5l3-3ZM-9-9l5.5 2.5-3 3Z",
  moon: "M3-11A11 11 0 1 0 11 4 9 9 0 0 1 3-11Z",
  comet: "M11-11 5 0l4-1-10 10A6 6 0 0 1-9 1L1-9 0-5Z",
  orbit: "M0-4a4 4 0 1 0 .01 0ZM0-10a10 10 0 1 0 .01 0ZM0-8a8 8 0 1 1-.01 0ZM10-12a2.5 2.5 0 1 0 .01 0Z",
};

export type GlyphName = keyof typeof PATHS;

interface MarkProps {
  name: GlyphName;
  x?: number;
  y?: number;
  size: number;
  fill?: string;
}

/** A glyph inside a drawing. */
export function Mark({ name, x = 0, y = 0, size, fill = "currentColor" }: MarkProps): ReactNode {
  const transform = `translate(${x} ${y}) scale(${size / 24})`;
  return <path d={PATHS[name]} fillRule="evenodd" fill={fill} transform={transform} />;
}

/** A glyph in a line of text. */
export const Glyph = memo(function Glyph({ name, colour }: { name: GlyphName; colour?: string }): ReactNode {
  return (
    <svg viewBox="-12 -12 24 24" width="1em" height="1em" aria-hidden="true" style={{ flex: "none" }}>
      <Mark name={name} size={24} fill={colour} />
    </svg>
  );
});
