import clsx from "clsx";
import { memo, type ReactNode, useMemo, useRef, useState } from "react";
import type { GameContext } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { GameScreen } from "../../widgets/screen.ts";
import { IconButton } from "../parts/IconButton.tsx";
import * as text from "../text/table.tsx";
import styles from "./Dock.module.css";
import type { Displayed } from "./playback.ts";

export interface LogSource {
  screen: GameScreen;
  context: GameContext;
  displayed: Displayed;
}

interface LogLine {
  key: string;
  seq: number;
  text: string;
  isNotice: boolean;
}

export function useLines({ screen, context, displayed: { past, notices } }: LogSource): LogLine[] {
  return useMemo(() => {
    const lines = notices.map((notice) => ({ ...notice, key: `${notice.seq}`, isNotice: true }));
    let indexInStep = 0;
    for (const [index, event] of past.entries()) {
      const { seq } = event;
      indexInStep = past[index - 1]?.seq === seq ? indexInStep + 1 : 0;
      const described = screen.describe(event, context);
      if (described) lines.push({ key: `${seq}.${indexInStep}`, seq, text: described, isNotice: false });
    }
    return lines.sort((a, b) => a.seq - b.seq);
  }, [screen, context, past, notices]);
}

const Lines = memo(function Lines({ lines }: { lines: LogLine[] }): ReactNode {
  return lines.map((line) => (
    <p key={line.key} className={clsx(line.isNotice && styles.notice)}>
      {line.text}
    </p>
  ));
});

interface LogProps extends LogSource {
  /** Fetches the lines that this page has not been sent. */
  onEarlier?: () => void;
}

export function Log({ onEarlier, ...source }: LogProps): ReactNode {
  const lines = useLines(source);
  const [isOpen, setOpen] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);

  function toggle(): void {
    // The box is laid out from the bottom, so 0 is the latest line.
    scroller.current?.scrollTo(0, 0);
    setOpen(!isOpen);
  }

  return (
    <div className={styles.logPlace}>
      <div className={clsx(styles.log, isOpen && styles.open)}>
        <div ref={scroller} role="log" aria-label={text.log} tabIndex={0}>
          {/* While it is open, its reader is going back through it, and earlier lines are not news. */}
          <div aria-live={isOpen ? "off" : undefined}>
            <Lines lines={lines} />
          </div>
        </div>
        {isOpen && onEarlier && source.displayed.hasGaps && (
          <Button className={styles.earlier} onClick={onEarlier}>
            {text.showEarlier}
          </Button>
        )}
        <IconButton
          icon={isOpen ? "down" : "up"}
          label={text.wholeLog}
          aria-expanded={isOpen}
          onClick={toggle}
        />
      </div>
    </div>
  );
}
