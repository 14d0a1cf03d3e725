import { type ComponentProps, useEffect, useRef } from "react";

/**
 * Buttons come and go with each step of a turn. When the focused one goes, focus waits on the screen
 * itself, and a keyboard's focus then moves on to whatever is to be pressed next.
 */
export function useFocusKeeper(): ComponentProps<"div"> {
  const ref = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);
  const usesKeys = useRef(false);
  useEffect(() => {
    const screen = ref.current;
    const isLost = focused.current?.isConnected === false && document.activeElement === document.body;
    if (!screen || !(isLost || document.activeElement === screen)) return;
    const next =
      screen.querySelector<HTMLElement>("[data-first]") ?? screen.querySelector<HTMLElement>("[data-live]");
    (usesKeys.current && next ? next : screen).focus({ preventScroll: true });
  });
  return {
    ref,
    tabIndex: -1,
    onFocus: ({ target }) => (focused.current = target),
    onKeyDown: () => (usesKeys.current = true),
    onPointerDown: () => (usesKeys.current = false),
  };
}
