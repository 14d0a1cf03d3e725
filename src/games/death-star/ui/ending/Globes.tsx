import { memo, type ReactNode, useId } from "react";
import { CLOUDS, CONTINENTS, HIGHLANDS, HULL_LINES, HULL_PLATES, WINDOWS } from "./surfaces.ts";

/** Lit from the upper left, with a radius of 50 about the origin. */
function Globe({ light, dark, children }: { light: string; dark: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <g>
      <clipPath id={`${id}edge`}>
        <circle r={50} />
      </clipPath>
      <radialGradient id={`${id}night`} cx="30%" cy="28%" r="85%">
        <stop offset="0.3" stopColor="#000" stopOpacity={0} />
        <stop offset="1" stopColor="#01020a" stopOpacity={0.95} />
      </radialGradient>
      <radialGradient id={`${id}halo`}>
        <stop offset="0.84" stopColor={light} stopOpacity={0.6} />
        <stop offset="1" stopColor={light} stopOpacity={0} />
      </radialGradient>
      <circle cx={-1} cy={-1} r={55} fill={`url(#${id}halo)`} />
      <circle r={50} fill={dark} />
      <g clipPath={`url(#${id}edge)`}>{children}</g>
      <circle r={50.2} fill={`url(#${id}night)`} />
    </g>
  );
}

export const Planet = memo(function Planet(): ReactNode {
  return (
    <Globe light="#6cc8ff" dark="#1f6fc4">
      <path d={CONTINENTS} fill="none" stroke="#45b5e0" strokeWidth={3} strokeLinejoin="round" />
      <path d={CONTINENTS} fill="#4fae6c" stroke="#e2d69a" strokeWidth={0.5} strokeLinejoin="round" />
      <path d={HIGHLANDS} fill="#a9b36a" />
      <path d={CLOUDS} fill="#fff" fillOpacity={0.7} />
    </Globe>
  );
});

export const BattleStation = memo(function BattleStation(): ReactNode {
  return (
    <Globe light="#3d4a70" dark="#8f9ab5">
      <path d={HULL_PLATES} stroke="#6f7a98" strokeWidth={4.6} fill="none" />
      <path d={HULL_LINES} stroke="#4c5670" strokeWidth={0.5} fill="none" />
      <path d={WINDOWS} stroke="#fff3b8" strokeWidth={0.7} strokeLinecap="round" />
      <path d="M-50 0Q0 10 50 0" stroke="#141a2a" strokeWidth={3} fill="none" />
      <path d="M-50 0Q0 10 50 0" stroke="#ff5140" strokeWidth={0.6} strokeDasharray="1 2.5" fill="none" />
      <path d="M20-33 33-26v14L20-5 7-12v-14Z" fill="#39425a" stroke="#1a2030" />
      <path d="M20-33v28M7-26l26 14M33-26 7-12" stroke="#1a2030" strokeWidth={0.5} />
      <circle cx={20} cy={-19} r={7} fill="#1a2030" stroke="#7dff8a" strokeWidth={0.5} />
      <circle cx={20} cy={-19} r={3.5} fill="#7dff8a" />
    </Globe>
  );
});
