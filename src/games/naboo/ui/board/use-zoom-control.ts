import { startTransition, useState } from "react";
import { keyOf, type MarkedPlace } from "./places.ts";
import type { Focus, ZoomLevel } from "./zoom.ts";

/** Joins `BoardView`, which zooms, to the panel that has the button for it. */
export interface ZoomControl {
  /** `null` until the player asks for another view of these places. */
  focus: Focus | null;
  /** For a press, which is painted before the board is redrawn. */
  setFocus: (focus: Focus) => void;
  /** For a drag, which the board follows at once. */
  dragFocus: (focus: Focus) => void;
  level: ZoomLevel;
  reportLevel: (level: ZoomLevel) => void;
}

export function useZoomControl(places: MarkedPlace[], turn: number): ZoomControl {
  const [asked, setAsked] = useState<{ focus: Focus; choice: string } | null>(null);
  const [level, reportLevel] = useState<ZoomLevel>("none");
  const choice = [turn, ...places.filter(({ isWanted }) => isWanted).map(keyOf)].join();
  if (asked && asked.choice !== choice) setAsked(null);
  return {
    focus: asked?.choice === choice ? asked.focus : null,
    setFocus: (focus) => startTransition(() => setAsked({ focus, choice })),
    dragFocus: (focus) => setAsked({ focus, choice }),
    level,
    reportLevel,
  };
}
