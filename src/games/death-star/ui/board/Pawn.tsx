import { memo, type ReactNode } from "react";
import type { PortraitId } from "../../../../engine/portraits.ts";
import { portraitAddress } from "../../../../widgets/Portrait.tsx";
import { Mark } from "../glyphs.tsx";

/** A pawn is drawn this wide, with a letter of this size, and then scaled. */
export const PAWN_WIDTH = 54;
export const LETTER_SIZE = 38;

const DARK = "#05070e";

export interface PawnProps {
  kind: "rebel" | "pupil" | "droid" | "trooper";
  colour: string;
  /** Empty where it would be too small to read. */
  letter: string;
  /** Drawn in place of the letter. */
  portrait?: PortraitId | undefined;
  scale: number;
  state: "plain" | "current" | "asleep";
  isDetained: boolean;
}

function Body({ kind, colour }: Pick<PawnProps, "kind" | "colour">): ReactNode {
  switch (kind) {
    case "trooper":
      return (
        <>
          <circle r={26} fill={DARK} stroke="#ff3b3b" strokeWidth={4} />
          <Mark name="trooper" size={42} fill={colour} />
        </>
      );
    case "pupil":
      return <path d="M0-32 22-14 27 24H-27L-22-14Z" fill="#16060a" stroke="#ff3b3b" strokeWidth={4} />;
    case "droid":
      return (
        <g stroke={colour} strokeWidth={4}>
          <path d="M-18 19V-7a18 18 0 0 1 36 0v26Z" fill={DARK} />
          <path d="M-23-4v29M23-4v29" strokeWidth={6} />
        </g>
      );
    case "rebel":
      return (
        <>
          <circle r={25} fill={colour} stroke={DARK} strokeWidth={4} />
          <path d="M-19-9a21 21 0 0 1 38 0 40 40 0 0 0-38 0Z" fill="#fff" opacity={0.55} />
        </>
      );
  }
}

export const Pawn = memo(function Pawn({
  kind,
  colour,
  letter,
  portrait,
  scale,
  state,
  isDetained,
}: PawnProps): ReactNode {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <g transform={`scale(${scale})`} opacity={state === "asleep" ? 0.7 : 1} strokeLinejoin="round">
        {state === "current" && <circle r={32} fill="none" stroke={colour} strokeWidth={4} />}
        <Body kind={kind} colour={colour} />
        {portrait && kind === "pupil" && <circle r={21} fill={colour} />}
        {portrait && <image href={portraitAddress(portrait)} x={-18} y={-18} width={36} height={36} />}
        {letter && !portrait && (
          <text y={13} fontSize={LETTER_SIZE} fill={kind === "rebel" ? DARK : colour}>
            {letter}
          </text>
        )}
        {isDetained && <path d="M-15-26v52M0-28v56M15-26v52" stroke="#ff5a52" strokeWidth={4} />}
      </g>
    </svg>
  );
});
