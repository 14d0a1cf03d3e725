import clsx from "clsx";
import type { ReactNode } from "react";
import { Measured, type Size, useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import { COUNTDOWN } from "../../tape/schedule.ts";
import { Glyph, type GlyphName } from "../glyphs.tsx";
import { BattleStation } from "../ending/Globes.tsx";
import { Caption } from "./Caption.tsx";
import type { Voice } from "./use-voice.ts";
import { Stage } from "./Stage.tsx";
import { type Subject, Target } from "./Target.tsx";
import type { Line } from "../../vader/script.ts";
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
  line: Omit<Line, "seat"> | null;
  voice: Voice;
  subject?: Subject | undefined;
  /** One of the last seconds, to be shown large. */
  lastSecond: number | null;
  /** Whether it leaves its place, and covers the page between the top bar and the log. */
  fillsScreen?: boolean;
  notice: Notice;
  /** Shown in place of the lord and the planet. */
  picture?: ReactNode;
}

/** In pixels. A lower monitor is a strip. */
const FULL_PICTURE_FROM = 185;

/** A monitor this many times as wide as it is high has its caption beside the picture. */
const LONG = 2.35;

function formOf({ width, height }: Size): "strip" | "long" | "full" {
  if (height < FULL_PICTURE_FROM) return "strip";
  return width > height * LONG ? "long" : "full";
}

function timeLeft(progress: number, minutes: number): string {
  const seconds = Math.ceil((1 - progress) * minutes * 60);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

function MonitorContents({
  planet,
  progress,
  minutes,
  line,
  voice,
  subject,
  lastSecond,
  notice,
  picture,
}: MonitorProps): ReactNode {
  const { speaking, captions } = voice;
  const form = formOf(useBoxSize());
  const isFinal = progress >= COUNTDOWN;
  return (
    <div
      className={clsx(styles.contents, styles[form], speaking && styles.speaking, isFinal && styles.final)}
    >
      {picture ? (
        <div className={styles.picture}>{picture}</div>
      ) : (
        <div className={styles.stage}>
          <Stage line={speaking ? line : null} progress={progress} isSmall={form === "strip"} />
          {form === "full" && <span className={styles.world}>{planet}</span>}
          {form !== "strip" && speaking && subject && <Target key={line?.text} {...subject} />}
          {lastSecond !== null && (
            <b key={lastSecond} className={styles.lastSecond} aria-hidden="true">
              {lastSecond}
            </b>
          )}
        </div>
      )}
      <Caption
        subject={subject}
        text={captions === "off" ? "" : (line?.text ?? MONITOR.beforeFirstLine)}
        isLarge={captions === "large"}
      />
      <span className={styles.track} style={{ "--run": progress.toFixed(3) }}>
        <svg viewBox="-52 -52 104 104" aria-hidden="true">
          <BattleStation />
        </svg>
      </span>
      <span className={styles.time} role="timer" aria-label={MONITOR.timeLeft(planet)}>
        {timeLeft(progress, minutes)}
      </span>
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
    <Measured
      role="region"
      aria-label={MONITOR.label}
      className={clsx(styles.monitor, props.fillsScreen && styles.fillsScreen)}
    >
      <MonitorContents {...props} />
    </Measured>
  );
}
