import { memo, type ReactNode } from "react";
import { Picture } from "./Picture.tsx";

const ARCHER = [
  "M15 6c1-4 8-4 8.5 1l1 2.5-1.3.5c0 2-1 3.3-3 3.3L20 15h-3.5l.2-3.5-1.5-2L10 5.5z",
  "M14 15.5c3-1.5 6-1.5 9 0l12 .5v2.5l-12 1.5c0 4-2 7-2 11l-6 .5c.5-4 0-7-1-11l-8-1.5c-1.5-1-1-3 .5-3z",
  "M15 30h6c3 4 6 8 7 13l-.5 12 3.5 2h-7l-.5-12-5.5-8-2.5 9-5 9 2 2H7l4.5-12.5c0-6 1-10 3.5-14.5z",
].join("");

/** A warrior drawing a bow, on a base. */
export const WarriorFigure = memo(function WarriorFigure({ colour }: { colour: string }): ReactNode {
  return (
    <Picture name="warrior" colour={colour} size={[42, 66]}>
      <g transform="translate(1 1)">
        <ellipse cx="19" cy="59" rx="16" ry="5" fill="var(--mid)" stroke="#040614" strokeWidth="1.5" />
        <ellipse cx="19" cy="57.5" rx="14.5" ry="3.8" fill="var(--pale)" />
        <path d="M16 33C9 41 0 40 3 29M16 7C9 10 12 19 7 25" fill="none" stroke="#040614" strokeWidth="3.8" />
        <path
          d="M16 33C9 41 0 40 3 29M16 7C9 10 12 19 7 25"
          fill="none"
          stroke="var(--hue)"
          strokeWidth="1.6"
        />
        <path d={ARCHER} fill="var(--hue)" stroke="#040614" strokeWidth="2.4" paintOrder="stroke" />
        <path d="M14.5 29.5h7L19 40zM14.5 7c0-6 8-6 9-1-3-1.5-6-1-7 3z" fill="var(--dark)" />
        <path d="M15 22l3 1M15.5 25.5l3 .5M23 39l2-1.5M24.5 43l2-1M13 40l2.5 1" stroke="var(--mid)" />
        <path d="M20.5 8l1.5.3" stroke="#fff7b0" strokeWidth="1.2" />
        <path d="M27 0l-11 16 11 19M16 16h24" fill="none" stroke="#fff" strokeWidth="0.6" />
        <path d="M27 0c2 4 8 7 8 17s-6 14-8 18" fill="none" stroke="#fff" strokeWidth="1.8" />
      </g>
    </Picture>
  );
});

/** An RDA token: a walking machine with a red visor. */
export const RdaFigure = memo(function RdaFigure(): ReactNode {
  return (
    <Picture name="RDA" colour="#ff4a2e" size={[40, 49]}>
      <ellipse cx="20" cy="44" rx="17" ry="4.5" fill="#ff4a2e" opacity="0.55" />
      <g stroke="#0a0810" strokeWidth="1.4">
        <path d="M13 26l-3 9 2 6H8v4h10V34l2-6 2 6v11h10v-4h-4l2-6-3-9z" fill="#7c8494" />
        <path d="M2 11h8v10l-2 11H3L1 21zM30 11h8l1 10-1 15h-4l-1-13-3-2z" fill="#959dab" />
        <path d="M13 3h14l5 9-3 13-9 4-9-4-3-13z" fill="#c3c9d2" />
        <path d="M15 7h10l3 6-4 6h-8l-4-6z" fill="#ff4a2e" />
      </g>
      <path d="M16 10h5" stroke="#ffe0b0" strokeWidth="1.8" />
      <path d="M15 23h10" stroke="#f2b632" strokeWidth="2" strokeDasharray="2 2.5" strokeLinecap="butt" />
    </Picture>
  );
});
