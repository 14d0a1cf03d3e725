import type { ReactNode } from "react";
import { encode } from "uqr";
import * as text from "../text/lobby.tsx";

export function QrCode({ link, className }: { link: string; className?: string }): ReactNode {
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className={className}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={text.qrCode}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
