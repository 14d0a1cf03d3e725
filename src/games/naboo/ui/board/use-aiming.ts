import { type ComponentProps, type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { type Aim, withinLimits } from "../../physics/aim.ts";

/** In pixels. A shorter pull is a tap, or a shot thought better of. */
const PULL = { least: 14, shortest: 70, longest: 190 };
const READY: Aim = { offset: 0, yaw: 0, power: 0.5 };

/** Degrees of yaw for each degree of pull. The wall is narrow, so aim at it is finer. */
export const TURNING = { wall: 0.55, figures: 1 };

const KEYS: Record<string, Partial<Aim>> = {
  ArrowLeft: { yaw: -1 },
  ArrowRight: { yaw: 1 },
  ArrowUp: { power: 0.02 },
  ArrowDown: { power: -0.02 },
  a: { offset: -0.1 },
  d: { offset: 0.1 },
};

export interface Aiming {
  aim: Aim;
  /** Whether the arm is drawn back, by a pull or by the keys. */
  isDrawn: boolean;
  /** Whether the catapult has been moved or drawn since it could last be fired. */
  isTouched: boolean;
  slide: (offset: number) => void;
  /** Fires the present aim. */
  launch: () => void;
  /** For the surface that is pulled on. */
  surface: ComponentProps<"div">;
  /** For the catapult's own button. */
  handle: ComponentProps<"button">;
}

interface Grip {
  pointer: number;
  x: number;
  y: number;
  /** The pull that gives full power, shortened when the hand starts near the bottom of the window. */
  full: number;
}

/** One gesture: pull back from anywhere and let go. */
export function useAiming(turning: number, fire: ((aim: Aim) => void) | null): Aiming {
  const [aim, setAim] = useState(READY);
  const [isDrawn, setDrawn] = useState(false);
  const [isTouched, setTouched] = useState(false);
  const grip = useRef<Grip | null>(null);
  if (isTouched && !fire) setTouched(false);

  function adjust(to: Aim): void {
    setAim(to);
    setTouched(true);
  }

  function pulledAim({ pointerId, clientX, clientY }: PointerEvent): Aim | null {
    if (grip.current?.pointer !== pointerId || !fire) return null;
    const [across, back] = [grip.current.x - clientX, clientY - grip.current.y];
    const length = Math.hypot(across, back);
    if (length < PULL.least || back < -PULL.least) return null;
    const yaw = ((Math.atan2(across, back) * 180) / Math.PI) * turning;
    return withinLimits({ offset: aim.offset, yaw, power: length / grip.current.full });
  }

  function letGo(): void {
    grip.current = null;
    setDrawn(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const change = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (change) {
      const stride = event.shiftKey ? 5 : 1;
      const { offset = 0, yaw = 0, power = 0 } = change;
      adjust(
        withinLimits({
          offset: aim.offset + offset,
          yaw: aim.yaw + yaw * stride,
          power: aim.power + power * stride,
        }),
      );
      setDrawn(true);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) fire?.(aim);
      letGo();
    } else return;
    event.preventDefault();
  }

  return {
    aim,
    isDrawn: isDrawn && fire !== null,
    isTouched,
    slide: (offset) => adjust({ ...aim, offset }),
    launch: () => fire?.(aim),
    handle: { onKeyDown, onBlur: () => setDrawn(false) },
    surface: {
      onPointerDown({ pointerId, clientX, clientY, button }) {
        if (!fire || button !== 0) return;
        const full = Math.min(PULL.longest, Math.max(PULL.shortest, innerHeight - clientY - 6));
        grip.current = { pointer: pointerId, x: clientX, y: clientY, full };
      },
      onPointerMove(event) {
        if (event.buttons === 0 || grip.current?.pointer !== event.pointerId) return;
        const pulled = pulledAim(event);
        setDrawn(pulled !== null);
        if (!pulled) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        adjust(pulled);
      },
      onPointerUp(event) {
        const pulled = pulledAim(event);
        letGo();
        if (pulled) fire?.(pulled);
      },
      onPointerCancel: letGo,
    },
  };
}
