import { type RefCallback, useCallback, useState } from "react";
import type { Box } from "./lens.ts";

/** Follows where an element lies in its positioned parent. */
export function useFrameBox(): [Box | null, RefCallback<HTMLElement>] {
  const [box, setBox] = useState<Box | null>(null);
  const follow = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = element;
      setBox({ left, top, width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, follow];
}
