import { useEffect, useState } from "react";

/** Reads a clock a few times a second while it runs. */
export function useNow(now: () => number, running: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => redraw((count) => count + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return now();
}
