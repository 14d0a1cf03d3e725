import clsx from "clsx";
import type { ReactNode } from "react";
import { COUNTDOWN } from "../../tape/schedule.ts";
import type { Line } from "../../vader/script.ts";
import { Bridge } from "./Bridge.tsx";
import { Figure } from "./Figure.tsx";
import { type Framing, restingShot, shotsFor } from "./shots.ts";
import styles from "./Stage.module.css";
import { useHasElapsed } from "./use-has-elapsed.ts";

/** What each framing must show. A box of another shape shows more of the bridge. */
const VIEW_BOXES: Record<Framing, string> = {
  wide: "-280 -100 960 520",
  medium: "-190 -20 720 380",
  close: "-130 -8 470 260",
  tilted: "-130 -20 520 310",
  eyes: "-90 48 180 96",
};

/** A strip has room for his head and one hand, with the planet over his shoulder. */
const SMALL_VIEW_BOX = "-85 0 300 200";
const SMALL_EYES = "-55 45 110 90";

/** The bridge is drawn again only this many times in a game. */
const PLANET_STEPS = 250;

interface StageProps {
  /** The line that is being spoken. */
  line: Omit<Line, "seat"> | null;
  progress: number;
  isSmall: boolean;
}

/** Lord Vader on his bridge. Each line opens in one shot and cuts to another. */
export function Stage({ line, progress, isSmall }: StageProps): ReactNode {
  const isCountdown = progress >= COUNTDOWN;
  const shots = line && shotsFor(line);
  const isCut = useHasElapsed(line?.text, shots?.cutAt ?? 0);
  const { pose, framing } = shots?.[isCut ? "closing" : "opening"] ?? restingShot(isCountdown);
  const smallViewBox = framing === "eyes" ? SMALL_EYES : SMALL_VIEW_BOX;
  return (
    <svg
      key={`${pose} ${framing}`}
      className={clsx(styles.stage, line && styles.pushingIn)}
      viewBox={isSmall ? smallViewBox : VIEW_BOXES[framing]}
      aria-hidden="true"
    >
      <g transform={framing === "tilted" ? "rotate(-9 0 120)" : undefined}>
        <g transform={isSmall ? "translate(150 80) scale(0.4)" : "translate(370 150)"}>
          <Bridge
            progress={Math.floor(progress * PLANET_STEPS) / PLANET_STEPS}
            light={line || isCountdown ? "#c22531" : "#35549c"}
          />
        </g>
        <Figure pose={pose} speaking={line !== null} />
      </g>
    </svg>
  );
}
