import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import * as text from "../text/editions.ts";
import styles from "./TapeView.module.css";

const PIXELS_A_SECOND = 6;
const LANES = 2;

interface TimelineProps {
  /** Times are in milliseconds. */
  marks: { at: number; label: string; isWrong: boolean }[];
  length: number;
  now: number;
  selected: number | null;
  onSelect: (index: number) => void;
}

const leftOf = (time: number): number => (time / 1000) * PIXELS_A_SECOND;

/** It scrolls along with the video. */
export function Timeline({ marks, length, now, selected, onSelect }: TimelineProps): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (strip.current) strip.current.scrollLeft = leftOf(now) - strip.current.clientWidth / 2;
  }, [now]);
  return (
    <div ref={strip} className={styles.timeline} role="group" aria-label={text.timeline} tabIndex={0}>
      <div style={{ width: leftOf(Math.max(length, marks.at(-1)?.at ?? 0)) }}>
        <span className={styles.playhead} style={{ left: leftOf(now) }} />
        {marks.map(({ at, label, isWrong }, index) => (
          <button
            key={index}
            type="button"
            className={clsx(isWrong && styles.wrong)}
            style={{ left: leftOf(at), "--lane": index % LANES }}
            aria-pressed={index === selected}
            onClick={() => onSelect(index)}
          >
            <small>{text.clock(at)}</small> {label}
          </button>
        ))}
      </div>
    </div>
  );
}
