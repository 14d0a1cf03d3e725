import { type FocusEvent, type RefObject, useEffect, useRef } from "react";

interface KeptFocus {
  /** For the element around all the buttons that may go away. */
  onFocus: (event: FocusEvent) => void;
  refuge: RefObject<HTMLElement | null>;
}

/** When the focused button goes away, focus waits on the refuge, and moves to its first button once it has one. */
export function useKeptFocus(): KeptFocus {
  const refuge = useRef<HTMLElement>(null);
  const focused = useRef<Element>(null);

  function recover(): void {
    const isLost = focused.current?.isConnected === false && document.activeElement === document.body;
    if (isLost) refuge.current?.focus({ preventScroll: true });
    if (refuge.current?.matches(":focus-visible")) refuge.current.querySelector("button")?.focus();
  }

  // A part of the screen can drop a button without the whole being drawn again, so the page itself is watched.
  useEffect(() => {
    const observer = new MutationObserver(recover);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  return {
    refuge,
    onFocus: ({ target }) => {
      focused.current = target;
    },
  };
}
