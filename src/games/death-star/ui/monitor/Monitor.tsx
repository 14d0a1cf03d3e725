import clsx from "clsx";
import type { ReactNode } from "react";
import { Measured, useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import type { CueKind } from "../../tape/cue.ts";
import { COUNTDOWN } from "../../tape/schedule.ts";
import { Glyph, type GlyphName } from "../glyphs.tsx";
import { BattleStation, Planet } from "../ending/Globes.tsx";
import { Caption } from "./Caption.tsx";
import type { Voice } from "./use-voice.ts";
import { Lord } from "./Lord.tsx";
import styles from "./Monitor.module.css";
import { MONITOR } from "../../text/screen.ts";

/** What the Special Information Bar says. */
export interface Notice {
  tone: "plain" | "good" | "alarm";
  text: string;
  glyphs?: GlyphName[];
}

interface MonitorProps {
  planet: string;
  /** How much of the tape has run, from 0 to 1. */
  progress: number;
  /** What the whole tape counts as on its clock. */
  minutes: number;
  line: { kind: CueKind; text: string } | null;
  voice: Voice;
  /** Whom the line is for. */
  to?: { name: string; colour: string } | undefined;
  notice: Notice;
  /** Shown in place of the lord and the planet. */
  picture?: ReactNode;
}

/** In pixels. A lower monitor is a strip. */
const FULL_PICTURE_FROM = 185;

function timeLeft(progress: number, minutes: number): string {
  const seconds = Math.ceil((1 - progress) * minutes * 60);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

function Drawn({ speaking, progress }: { speaking: boolean; progress: number }): ReactNode {
  return (
    <>
      <div className={styles.lord}>
        <Lord speaking={speaking} />
      </div>
      <svg className={styles.planet} viewBox="-80 -80 160 160" aria-hidden="true">
        <g transform={`scale(${(0.45 + progress * 0.75).toFixed(2)})`}>
          <Planet />
        </g>
        <path d="M0-78v16M0 78V62M-78 0h16M78 0H62M0-70a70 70 0 1 0 .01 0" />
      </svg>
    </>
  );
}

function MonitorContents({
  planet,
  progress,
  minutes,
  line,
  voice,
  to,
  notice,
  picture,
}: MonitorProps): ReactNode {
  const { speaking, captions } = voice;
  const form = useBoxSize().height < FULL_PICTURE_FROM ? styles.strip : styles.full;
  const isFinal = progress >= COUNTDOWN;
  return (
    <div className={clsx(styles.contents, form, speaking && styles.speaking, isFinal && styles.final)}>
      {picture ? (
        <div className={styles.picture}>{picture}</div>
      ) : (
        <Drawn speaking={speaking} progress={progress} />
      )}
      <Caption
        to={to}
        text={captions === "off" ? "" : (line?.text ?? MONITOR.beforeFirstLine)}
        isLarge={captions === "large"}
      />
      <div className={styles.progress}>
        <span className={styles.time} role="timer" aria-label={MONITOR.timeLeft(planet)}>
          {timeLeft(progress, minutes)}
        </span>
        <span className={styles.track} style={{ "--run": progress.toFixed(3) }}>
          <svg viewBox="-52 -52 104 104" aria-hidden="true">
            <BattleStation />
          </svg>
        </span>
        <span className={styles.world}>{planet}</span>
      </div>
      <p className={clsx(styles.notice, styles[notice.tone])}>
        {notice.glyphs?.map((name) => (
          <Glyph key={name} name={name} />
        ))}
        <span>{notice.text}</span>
      </p>
    </div>
  );
}

/** The television. It is a strip in a low box, and a full picture in a tall one. */
export function Monitor(props: MonitorProps): ReactNode {
  return (
    <Measured role="region" aria-label={MONITOR.label} className={styles.monitor}>
      <MonitorContents {...props} />
    </Measured>
  );
}
