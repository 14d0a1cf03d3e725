import { memo, type ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import { DESTRUCTION_PIECES } from "../../rules/pieces.ts";
import { Picture } from "./Picture.tsx";
import { Bough, Fern, Light, Mushroom } from "./plants.tsx";
import { scatter } from "./scatter.ts";

export const HOMETREE_COLOUR = "#46e0d2";

// prettier-ignore
const BOUGHS = [
  [30, 62, 26], [170, 60, 26], [56, 42, 32], [146, 40, 32], [100, 28, 38], [72, 62, 24], [130, 62, 24],
] as const;

export const Hometree = memo(function Hometree(): ReactNode {
  return (
    <Picture name="Hometree" colour={HOMETREE_COLOUR} size={[200, 190]}>
      <path d="M22 158l8 16 22 6 20 7 28-3 26 4 24-8 20-6 8-16z" fill="var(--shade)" />
      <ellipse cx="100" cy="158" rx="78" ry="22" fill="var(--dark)" stroke="var(--hue)" strokeWidth="1.5" />
      <ellipse cx="100" cy="156" rx="52" ry="13" fill="#ffd98a" opacity="0.14" />
      <path
        d="M44 156c28-8 38-30 38-56 0-16-22-26-48-34l4-6c20 4 38 10 50 20L62 46l8-4 25 28 1-40h9l2 40 26-30 8 5-26 36c14-12 32-18 50-22l3 7c-26 8-50 18-50 36 0 26 10 46 38 54-16 3-28-1-38-6H82c-10 5-22 9-38 6z"
        fill="#1c2c48"
      />
      <g fill="none" stroke="var(--hue)" strokeWidth="1.2" opacity="0.75">
        <path d="M52 154c26-12 34-32 33-56M148 154c-24-12-34-32-33-54" />
        <path d="M86 118c14-2 26-10 28-20M86 102c12-2 22-10 24-22M91 86c8-4 10-12 10-24" />
      </g>
      <path d="M84 151c2-18 9-28 16-33 7 5 14 15 16 33z" fill="#ffb04d" />
      <path d="M91 151c1-11 5-19 9-23 4 4 8 12 9 23z" fill="#fff0c2" />
      {BOUGHS.map(([x, y, width]) => (
        <Bough key={x} x={x} y={y} size={width / 28} lights={5} />
      ))}
      <g style={{ "--hue": "#ffc86b" }}>
        {[16, 32, 50, 66, 136, 152, 168, 184].map((x) => {
          const end = 80 + scatter(x) * 30;
          return (
            <g key={x}>
              <path d={`M${x} 68V${end}`} stroke="var(--mid)" strokeWidth="0.8" />
              <Light x={x} y={end} size={1.3} />
            </g>
          );
        })}
      </g>
      <Fern x={34} y={156} size={0.9} />
      <Mushroom x={166} y={156} size={0.8} />
    </Picture>
  );
});

/** The order in which the six parts of the crown burn, from the left. */
const BURNS_AT = [1, 3, 5, 6, 4, 2];
const STRANDS_A_PART = 7;

function CrownPart({ part, burnt }: { part: number; burnt: boolean }): ReactNode {
  const middle = 100 + (part - 2.5) * 29;
  const top = 14 + (part - 2.5) ** 2 * 4.2;
  return (
    <g style={{ "--hue": burnt ? "#ff6a2b" : "#f0a6ff" }}>
      <path
        d={`M100 84Q${(100 + middle) / 2} ${top - 8} ${middle} ${top + 4}`}
        fill="none"
        stroke={burnt ? "#8a4630" : "#cdb8f5"}
        strokeWidth="2.6"
      />
      {range(STRANDS_A_PART).map((strand) => {
        const x = middle + (strand - 3) * 4.4;
        const end = burnt ? top + 34 + scatter(strand, part) * 22 : 78 + scatter(strand, part) * 30;
        const path = `M${middle} ${top + 4}Q${x} ${top - 4} ${x} ${top + 18}V${end}`;
        return burnt ? (
          <path key={strand} d={path} fill="none" stroke="#a8482a" />
        ) : (
          <g key={strand} fill="none">
            <path d={path} stroke="var(--hue)" strokeWidth="5" opacity="0.13" />
            <path d={path} stroke={strand % 2 ? "#fff" : "var(--hue)"} strokeWidth="0.9" />
            <Light x={x} y={end} size={0.8} />
          </g>
        );
      })}
      {burnt && (
        <g transform={`translate(${middle} ${top + 12}) scale(0.8)`}>
          <circle cy="-10" r="21" fill="#ff5a1f" opacity="0.18" />
          <path
            d="M1-32C2-22 13-17 13-7a13 11 0 01-26 0c0-5 3-8 5-12 1 3 2 5 4 5-1-7 1-13 5-18z"
            fill="#ff6a2b"
          />
          <path d="M0-17c1 5 7 7 7 13a7 6 0 01-14 0c0-5 5-7 7-13z" fill="#ffd36b" />
        </g>
      )}
    </g>
  );
}

export const TreeOfSouls = memo(function TreeOfSouls({ destruction }: { destruction: number }): ReactNode {
  const fallen = destruction >= DESTRUCTION_PIECES;
  return (
    <Picture name={`Tree of Souls ${destruction}`} colour={fallen ? "#ff6a2b" : "#d9a0ff"} size={[200, 130]}>
      <ellipse cx="100" cy="120" rx="84" ry="9" fill="var(--dark)" />
      <ellipse cx="100" cy="120" rx="52" ry="5" fill="var(--mid)" />
      <path
        d="M70 122c22-6 26-22 22-44l8-8 8 8c-5 22 2 38 24 44-14 1-22-2-30-3-10 2-20 4-32 3z"
        fill={fallen ? "#6b3628" : "#cdb8f5"}
      />
      {BURNS_AT.map((piece, part) => (
        <CrownPart key={piece} part={part} burnt={destruction >= piece} />
      ))}
    </Picture>
  );
});
