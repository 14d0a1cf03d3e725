import { type RefObject, useEffect, useRef, useState } from "react";

interface FocusKeeper<Root> {
  ref: RefObject<Root | null>;
  tabIndex: number;
}

/** The elements that keep their focus. One may be inside another, and then the inner one comes first. */
const roots = new Set<Element>();

/** Watches the focus inside `root`, and returns a function that stops watching. */
function keepFocus(root: HTMLElement, next: string[]): () => void {
  let focused: Element | null = null;
  let innerRoot: Element | undefined;
  let isByPointer = false;

  function moveOn(): void {
    if (focused?.isConnected === false && document.activeElement === document.body) {
      if (!innerRoot?.isConnected) root.focus({ preventScroll: true });
    } else if (document.activeElement === root && !isByPointer) {
      const found = next.map((selector) => root.querySelector<HTMLElement>(selector));
      found.find((element) => element !== null)?.focus();
    }
  }

  // A part can drop a button without the whole being drawn again, so the element itself is watched.
  const observer = new MutationObserver(moveOn);

  // The whole page is listened to, so that focus which has gone elsewhere is never pulled back.
  function onFocus(): void {
    focused = root.contains(document.activeElement) ? document.activeElement : null;
    innerRoot = [...roots].find((other) => other !== root && root.contains(other) && other.contains(focused));
    if (focused) observer.observe(root, { childList: true, subtree: true, attributes: true });
    else observer.disconnect();
    if (focused === root) moveOn();
  }

  function onInput({ type }: Event): void {
    isByPointer = type === "pointerdown";
  }

  roots.add(root);
  onFocus();
  document.addEventListener("focusin", onFocus);
  document.addEventListener("pointerdown", onInput, true);
  document.addEventListener("keydown", onInput, true);
  return () => {
    roots.delete(root);
    observer.disconnect();
    document.removeEventListener("focusin", onFocus);
    document.removeEventListener("pointerdown", onInput, true);
    document.removeEventListener("keydown", onInput, true);
  };
}

/**
 * Props for an element whose buttons come and go. When the focused one goes, focus waits on the element. A
 * keyboard's focus then moves on to what the first of the `next` selectors finds, once it finds anything.
 */
export function useKeptFocus<Root extends HTMLElement = HTMLDivElement>(next: string[]): FocusKeeper<Root> {
  const ref = useRef<Root>(null);
  const [selectors] = useState(next);
  useEffect(() => (ref.current ? keepFocus(ref.current, selectors) : undefined), [selectors]);
  return { ref, tabIndex: -1 };
}
