import { type ComponentProps, type RefObject, useEffect, useRef } from "react";

/**
 * For a region whose buttons come and go. Focus waits on the region while it has none, and a keyboard's goes
 * to the first when they are back.
 */
export function useKeptFocus(
  region: RefObject<HTMLElement | null>,
): Pick<ComponentProps<"section">, "onFocus"> {
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    const wasDropped = focused.current?.isConnected === false && document.activeElement === document.body;
    if (wasDropped) region.current?.focus({ preventScroll: true });
    if (region.current?.matches(":focus-visible")) region.current.querySelector("button")?.focus();
    if (!region.current?.matches(":focus-within")) focused.current = null;
  });
  return { onFocus: ({ target }) => (focused.current = target) };
}
