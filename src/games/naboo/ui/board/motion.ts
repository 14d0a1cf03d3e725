import { useEffect, useState } from "react";
import { prefersStillness } from "../../../../widgets/stillness.ts";
import { type Camera, cameraBetween, isFlat } from "./camera.ts";
import { eased } from "./shot-timing.ts";

const GLIDE = 400;
const GLIDE_TO_A_SHOT = 600;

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

/**
 * Eases from wherever the camera is to each new position, or with `isInstant` jumps there. While `following` stays the
 * same object, `to` may move without starting the glide again.
 */
export function useGlide(
  to: Camera,
  isInstant: boolean,
  following: object | null,
): { camera: Camera; hasArrived: boolean } {
  const [glide, setGlide] = useState({ start: { from: to, duration: 0, following }, to });
  const { start } = glide;
  const progress = useProgress(start, start.duration);
  const camera = progress === 1 ? glide.to : cameraBetween(start.from, glide.to, eased(progress));
  if (JSON.stringify(glide.to) !== JSON.stringify(to)) {
    const jumps = isInstant || isFlat(camera) !== isFlat(to);
    const fresh = { from: camera, duration: jumps ? 0 : following ? GLIDE_TO_A_SHOT : GLIDE, following };
    setGlide({ start: following && following === start.following ? start : fresh, to });
  }
  return { camera, hasArrived: progress === 1 && following === null };
}
