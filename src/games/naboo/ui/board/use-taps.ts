import { type ComponentProps, type MouseEvent, useRef, useState } from "react";
import type { Camera, Pixel } from "./camera.ts";

/** In pixels. A press that strays further is a drag. */
const STRAY = 12;
/** For this long after a tap has moved the picture, another in the same place is meant for what was there. */
const SETTLING = 700;

interface TapHandlers {
  /** The camera of the picture on show. */
  camera: Camera;
  onTap: (pixel: Pixel) => void;
  /** Given while the picture can be dragged. It is told each step of the way. */
  onDrag: ((by: Pixel) => void) | null;
}

function pixelOf({ currentTarget, clientX, clientY }: MouseEvent): Pixel {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { left: clientX - left, top: clientY - top };
}

function distance(one: Pixel, other: Pixel): number {
  return Math.hypot(one.left - other.left, one.top - other.top);
}

/** Tells taps on a surface from drags. It listens on the way down, which leaves the usual handlers free. */
export function useTaps({ camera, onTap, onDrag }: TapHandlers): {
  surface: ComponentProps<"div">;
  isDragging: boolean;
} {
  const press = useRef<{ at: Pixel; hasStrayed: boolean } | null>(null);
  const lastTap = useRef<{ at: Pixel; time: number; camera: Camera } | null>(null);
  const [isDragging, setDragging] = useState(false);

  function isRepeat(at: Pixel, time: number): boolean {
    const last = lastTap.current;
    if (!last || time - last.time > SETTLING || distance(last.at, at) > STRAY) return false;
    return distance(last.camera, camera) > STRAY || Math.abs(last.camera.scale / camera.scale - 1) > 0.05;
  }

  const surface: ComponentProps<"div"> = {
    onPointerDownCapture(event) {
      press.current = { at: pixelOf(event), hasStrayed: false };
    },
    onPointerMoveCapture(event) {
      if (!press.current || event.buttons === 0 || !event.isPrimary) return;
      const [from, to] = [press.current.at, pixelOf(event)];
      if (!press.current.hasStrayed && distance(from, to) <= STRAY) return;
      press.current = { at: to, hasStrayed: true };
      if (!onDrag) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setDragging(true);
      onDrag({ left: to.left - from.left, top: to.top - from.top });
    },
    onPointerUpCapture: () => setDragging(false),
    onPointerCancelCapture: () => setDragging(false),
    onClickCapture(event) {
      const pressed = press.current;
      press.current = null;
      // A key or a screen reader presses a button, and not a pixel.
      if (!pressed || event.detail === 0) return;
      event.stopPropagation();
      // A browser moves a finger's click to the nearest button, so it is the press that says where it was.
      if (pressed.hasStrayed || isRepeat(pressed.at, event.timeStamp)) return;
      lastTap.current = { at: pressed.at, time: event.timeStamp, camera };
      onTap(pressed.at);
    },
  };
  return { surface, isDragging };
}
