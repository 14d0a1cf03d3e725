// A hand, a key or a remote often presses twice, and by then another control may have taken the first one's
// place. Every press on the page passes through here, so that the second half of a gesture does nothing.

/** A press this soon after the last, at the same spot or with the same key, is part of one gesture. */
const DOUBLE_PRESS_WITHIN = 350;
/** Presses that keep coming count again after this long. */
const LONGEST_GESTURE = 1000;
/** How far, in pixels, the second press of a gesture may stray from the first. */
const MAX_DISTANCE = { mouse: 6, touch: 30, key: 0 };

const CONTROLS = 'button, a[href], summary, [role="button"]';
/** Fields, and controls that are meant to be pressed over and over, which say so with `data-repeats`. */
const REPEATABLE = "[data-repeats], input, textarea, select, label";

export interface Press {
  at: number;
  by: keyof typeof MAX_DISTANCE;
  x: number;
  y: number;
}

/** Tells the first press of a gesture from the rest of it. */
export class Gestures {
  private last: Press | null = null;
  private beganAt = 0;

  /** Notes a press, and says whether it only continues the gesture before it. */
  continues(press: Press): boolean {
    const { last } = this;
    const isSame =
      last?.by === press.by &&
      press.at - last.at < DOUBLE_PRESS_WITHIN &&
      press.at - this.beganAt < LONGEST_GESTURE &&
      Math.hypot(press.x - last.x, press.y - last.y) <= MAX_DISTANCE[press.by];
    this.last = press;
    if (!isSame) this.beganAt = press.at;
    return isSame;
  }

  /** Whatever is pressed next is meant. */
  end(): void {
    this.last = null;
  }
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function allowOneActionPerGesture(): void {
  const gestures = new Gestures();
  /** How the press under way began, and the controls that were on the page then. */
  let started: { by: Press["by"]; controls: Set<Element> } | null = null;
  let lastRepeatable: Element | null = null;

  function start(by: Press["by"]): void {
    started = { by, controls: new Set(document.querySelectorAll(CONTROLS)) };
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") gestures.end();
    else if (!event.repeat) start("key");
    else if (closest(event, CONTROLS) && !closest(event, REPEATABLE)) ignore(event);
  }

  function onClick(event: MouseEvent): void {
    // Scripts, voice control and screen readers click without a pointer or a key going down.
    if (!started || !event.isTrusted) return;
    const { by, controls } = started;
    started = null;
    const spot = by === "key" ? { x: 0, y: 0 } : { x: event.clientX, y: event.clientY };
    const isSecondHalf = gestures.continues({ at: event.timeStamp, by, ...spot });
    const control = closest(event, CONTROLS);
    const appearedMidPress = control !== null && !controls.has(control);
    const repeatable = closest(event, REPEATABLE);
    if (repeatable && repeatable === lastRepeatable) return;
    if (isSecondHalf || appearedMidPress) ignore(event);
    else lastRepeatable = repeatable;
  }

  const capture = { capture: true };
  addEventListener(
    "pointerdown",
    ({ pointerType }) => start(pointerType === "mouse" ? "mouse" : "touch"),
    capture,
  );
  addEventListener("keydown", onKey, capture);
  addEventListener("click", onClick, capture);
}
