import { useEffect, useState } from "react";
import { type Camera, cameraBetween, isFlat } from "./camera.ts";

const GLIDE = 400;

function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Runs from 0 to 1 by the clock each time `subject` is a new object, however few frames get drawn. */
export function useProgress(subject: object | null, duration: number): number {
  const [latest, setLatest] = useState({ subject, progress: 0 });
  const isTimed = subject !== null && duration > 0 && !prefersStillness();
  useEffect(() => {
    if (!isTimed) return;
    const started = performance.now();
    let request = requestAnimationFrame(function tick() {
      const progress = Math.min(1, (performance.now() - started) / duration);
      setLatest({ subject, progress });
      if (progress < 1) request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [subject, duration, isTimed]);
  if (!isTimed) return 1;
  return latest.subject === subject ? latest.progress : 0;
}

/** Eases from wherever the camera is to each new position, or with `isInstant` jumps there. */
export function useGlide(to: Camera, isInstant: boolean): { camera: Camera; hasArrived: boolean } {
  const [glide, setGlide] = useState({ from: to, to });
  const progress = useProgress(glide, glide.from === glide.to ? 0 : GLIDE);
  const camera =
    progress === 1 ? glide.to : cameraBetween(glide.from, glide.to, progress ** 2 * (3 - 2 * progress));
  if (JSON.stringify(glide.to) !== JSON.stringify(to)) {
    setGlide({ from: isInstant || isFlat(camera) !== isFlat(to) ? to : camera, to });
  }
  return { camera, hasArrived: progress === 1 };
}
