import clsx from "clsx";
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Setting } from "../../engine/game.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { IconButton } from "../parts/IconButton.tsx";
import styles from "./Dock.module.css";
import type { OnShow } from "./playback.ts";

export interface LogSource {
  screen: GameScreen;
  setting: Setting;
  onShow: OnShow;
}

interface Line {
  key: string;
  seq: number;
  text: string;
  isNotice: boolean;
}

export function useLines({ screen, setting, onShow: { past, notices } }: LogSource): Line[] {
  return useMemo(() => {
    const lines = notices.map(({ seq, text }) => ({ key: `${seq}`, seq, text, isNotice: true }));
    let place = 0;
    for (const [index, event] of past.entries()) {
      const { seq } = event;
      place = past[index - 1]?.seq === seq ? place + 1 : 0;
      const text = screen.describe(event, setting);
      if (text) lines.push({ key: `${seq}.${place}`, seq, text, isNotice: false });
    }
    return lines.sort((a, b) => a.seq - b.seq);
  }, [screen, setting, past, notices]);
}

export function Log(source: LogSource): ReactNode {
  const lines = useLines(source);
  const [isOpen, setOpen] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const isReadingBack = useRef(false);
  useLayoutEffect(() => {
    isReadingBack.current &&= isOpen;
    const follow = (): void => {
      if (!isReadingBack.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    };
    follow();
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, [lines, isOpen]);

  return (
    <div className={styles.logPlace}>
      <div className={clsx(styles.log, isOpen && styles.open)}>
        <div
          ref={scroller}
          role="log"
          aria-label="What happened"
          tabIndex={0}
          onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
            isReadingBack.current = isOpen && scrollHeight - scrollTop - clientHeight > 24;
          }}
        >
          {lines.map(({ key, text, isNotice }) => (
            <p key={key} className={clsx(isNotice && styles.notice)}>
              {text}
            </p>
          ))}
        </div>
        <IconButton
          icon={isOpen ? "down" : "up"}
          label="The whole log"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
    </div>
  );
}
