import clsx from "clsx";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import styles from "./Monitor.module.css";
import { MONITOR } from "../../text/screen.ts";

interface CaptionProps {
  to: { name: string; colour: string } | undefined;
  text: string;
  isLarge: boolean;
}

const LEAST_PIXELS = 12;

function shrinkToFit(box: HTMLElement): void {
  box.style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (box.scrollHeight > box.clientHeight && size > LEAST_PIXELS) {
    size = Math.max(LEAST_PIXELS, size * 0.92);
    box.style.fontSize = `${size}px`;
  }
}

/** A line from the tape, as large as fits. An owner's line that is too long even for the least size scrolls. */
export function Caption({ to, text, isLarge }: CaptionProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const size = useBoxSize();
  const name = to?.name;
  useLayoutEffect(() => {
    const fit = (): void => void (box.current && shrinkToFit(box.current));
    fit();
    if (document.fonts.status === "loading") void document.fonts.ready.then(fit);
  }, [name, text, isLarge, size]);
  return (
    <div ref={box} className={clsx(styles.caption, isLarge && styles.large)}>
      <p>
        {to && <b style={{ color: to.colour }}>{MONITOR.to(to.name)} </b>}
        {text}
      </p>
    </div>
  );
}
