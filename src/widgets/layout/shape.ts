import { useSyncExternalStore } from "react";

/**
 * The kinds of window that pages are laid out for:
 * - `upright` and `sideways`: a phone
 * - `tall`: an upright tablet
 * - `wide`: a laptop, a TV, or a tablet on its side
 *
 * The window alone decides, so a lesson's guide or a banner never changes a game's arrangement.
 */
export type Shape = "upright" | "sideways" | "tall" | "wide";

const LANDSCAPE_FROM = 1.15;
const WIDEST_UPRIGHT_PHONE = 640;
const TALLEST_SIDEWAYS_PHONE = 480;

export function shapeOf(width: number, height: number): Shape {
  if (width / height >= LANDSCAPE_FROM) return height <= TALLEST_SIDEWAYS_PHONE ? "sideways" : "wide";
  return width <= WIDEST_UPRIGHT_PHONE ? "upright" : "tall";
}

export function isPhone(shape: Shape): boolean {
  return shape === "upright" || shape === "sideways";
}

// Reading the window's size can force a layout, so it is read only when it changes.
let current: Shape | undefined;

function measure(): Shape {
  const { clientWidth, clientHeight } = document.documentElement;
  return (current = shapeOf(clientWidth, clientHeight));
}

function subscribe(onChange: () => void): () => void {
  const remeasure = (): void => {
    measure();
    onChange();
  };
  remeasure();
  addEventListener("resize", remeasure);
  return () => removeEventListener("resize", remeasure);
}

/** Styles get the same value from an ancestor, as in `[data-shape="sideways"] .hand`. */
export function useShape(): Shape {
  return useSyncExternalStore(subscribe, () => current ?? measure());
}
