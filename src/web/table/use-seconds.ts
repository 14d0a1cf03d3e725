import { useEffect, useState } from "react";

/** Whole seconds left, redrawn as they pass. */
export function useSeconds(millisecondsLeft: () => number): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Math.max(0, Math.ceil(millisecondsLeft() / 1000))), 100);
    return () => clearInterval(timer);
  }, [millisecondsLeft]);
  return Math.max(0, Math.ceil(millisecondsLeft() / 1000));
}
