import { type FocusEvent, type RefObject, useEffect, useRef, useState } from "react";

interface FocusKeeper<Root> {
  ref: RefObject<Root | null>;
  tabIndex: number;
  onFocus: (event: FocusEvent) => void;
}

/**
 * Props for an element whose buttons come and go. When the focused one goes, focus waits on the element. A
 * keyboard's focus then moves on to what the first of the `next` selectors finds, once it finds anything.
 */
export function useKeptFocus<Root extends HTMLElement = HTMLDivElement>(next: string[]): FocusKeeper<Root> {
  const ref = useRef<Root>(null);
  const focused = useRef<Element | null>(null);
  const [selectors] = useState(next);

  // A part can drop a button without the whole being drawn again, so the element itself is watched.
  useEffect(() => {
    const root = ref.current;
    if (!root) return;
    const observer = new MutationObserver(() => {
      const isLost = focused.current?.isConnected === false && document.activeElement === document.body;
      if (isLost) root.focus({ preventScroll: true });
      if (!root.matches(":focus-within")) focused.current = null;
      if (!root.matches(":focus-visible")) return;
      const found = selectors.map((selector) => root.querySelector<HTMLElement>(selector));
      found.find((element) => element !== null)?.focus();
    });
    observer.observe(root, { childList: true, subtree: true, attributes: true });
    return () => observer.disconnect();
  }, [selectors]);

  return { ref, tabIndex: -1, onFocus: ({ target }) => (focused.current = target) };
}
