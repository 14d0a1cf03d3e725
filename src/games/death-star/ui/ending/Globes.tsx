import { memo, type ReactNode, useId } from "react";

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
      <circle r={51} fill={dark} stroke={light} strokeOpacity={0.35} strokeWidth={2} />
      <g clipPath={`url(#${id}edge)`}>{children}</g>
      <circle r={51} fill={`url(#${id}night)`} />
    </g>
  );
}

export const Planet = memo(function Planet(): ReactNode {
  return (
    <Globe light="#9fe4ff" dark="#2a86d6">
      <path
        d="M-44-22c10-18 30-22 38-14S-14-20-8-8-22 4-26 16-50 2-44-22ZM8 4c12-10 30-6 34 6S26 40 14 38 18 22 6 18 2 8 8 4ZM14-40c10 0 22 10 18 18S6-30 14-40Z"
        fill="#63c27d"
      />
      <path
        d="M-50-6c20-8 34 4 56-8M-30 30c16-8 30 2 48-4M-16-40c14 6 30 0 46 10"
        fill="none"
        stroke="#fff"
        strokeOpacity={0.6}
        strokeWidth={4}
        strokeLinecap="round"
      />
    </Globe>
  );
});

export const BattleStation = memo(function BattleStation(): ReactNode {
  return (
    <Globe light="#c9d4ee" dark="#8792ad">
      <path
        d="M-50-30H50M-50-16H50M-50 18H50M-50 32H50M-28-42v26M-8-50v20M-36 18v14M-14 6v26M12 18v30M32 4v28M-40-16V0"
        stroke="#4c5670"
        fill="none"
      />
      <path d="M-50 2H50" stroke="#1a2030" strokeWidth={4} />
      <path d="M20-33 33-26v14L20-5 7-12v-14Z" fill="#39425a" stroke="#1a2030" />
      <circle cx={20} cy={-19} r={4} fill="#7dff8a" />
    </Globe>
  );
});
