import clsx from "clsx";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import styles from "./Monitor.module.css";
import type { Subject } from "./Target.tsx";
import { MONITOR } from "../../text/screen.ts";

interface CaptionProps {
  subject: Subject | undefined;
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

/** A line with its subject's name picked out. One that does not name them says whom it is for. */
function Named({ subject: { name, colour }, text }: { subject: Subject; text: string }): ReactNode {
  const start = Math.max(...[" ", ",", ".", "?", "!"].map((next) => ` ${text}`.indexOf(` ${name}${next}`)));
  const [before, picked, after] =
    start < 0
      ? ["", MONITOR.to(name), ` ${text}`]
      : [text.slice(0, start), name, text.slice(start + name.length)];
  return (
    <>
      {before}
      <b style={{ color: colour }}>{picked}</b>
      {after}
    </>
  );
}

/** A line from the tape, as large as fits. An owner's line that is too long even for the least size scrolls. */
export function Caption({ subject, text, isLarge }: CaptionProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const size = useBoxSize();
  const name = subject?.name;
  useLayoutEffect(() => {
    const fit = (): void => void (box.current && shrinkToFit(box.current));
    fit();
    if (document.fonts.status === "loading") void document.fonts.ready.then(fit);
  }, [name, text, isLarge, size]);
  return (
    <div ref={box} className={clsx(styles.caption, isLarge && styles.large)}>
      <p>{subject && text ? <Named subject={subject} text={text} /> : text}</p>
    </div>
  );
}
