import { type RefObject, useEffect, useRef } from "react";

/**
 * When a pressed button goes away, focus waits on the element that this ref is given to. For a keyboard
 * player it then goes on to the next button marked `data-next`.
 */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const focused = useRef<EventTarget | null>(null);
  useEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      focused.current = target instanceof Node && root.current?.contains(target) ? target : null;
    };
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);
  useEffect(() => {
    if (focused.current instanceof Node && !focused.current.isConnected) root.current?.focus();
    if (root.current?.matches(":focus-visible"))
      root.current.querySelector<HTMLElement>("[data-next]")?.focus();
  });
  return root;
}
