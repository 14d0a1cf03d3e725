import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { useMusic } from "../../../../widgets/music/use-music.ts";
import { playSound, silence } from "../../../../widgets/sound.ts";
import { useStayAwake } from "../../../../widgets/use-stay-awake.ts";
import { useKeptFocus } from "../../../../widgets/use-kept-focus.ts";
import { CLIP_WINDOW } from "../../tape/cue.ts";
import { COUNTDOWN } from "../../tape/schedule.ts";
import { useVoice } from "../monitor/use-voice.ts";
import { Monitor, type Notice } from "../monitor/Monitor.tsx";
import { FLASHES } from "../monitor/notices.ts";
import { RedAlert } from "../monitor/RedAlert.tsx";
import { useLastSeconds } from "../monitor/use-last-seconds.ts";
import { Finale } from "../ending/Finale.tsx";
import { music } from "../music.ts";
import { cueSound } from "../sounds.ts";
import { type StoredTape, discardTape, type StoredCue } from "./stored-tape.ts";
import styles from "./TapeOnly.module.css";
import { useTapeClock } from "./use-tape-clock.ts";
import { TAPE_ONLY } from "../../text/tape-only.ts";

/** Long enough for a table with its eyes on the board to look up, in milliseconds. */
const FLASH = 10_000;
/** A page that wakes later than this after a cue only shows it. */
const FRESH = 3000;

function noticeAt(heard: StoredCue[], time: number): Notice {
  const clip = heard.findLast(({ kind }) => kind === "memory");
  const flashed = heard.findLast(({ kind }) => kind in FLASHES);
  const flash = flashed && time < flashed.at + FLASH ? FLASHES[flashed.kind] : undefined;
  if (clip && time < clip.at + CLIP_WINDOW) {
    const text = TAPE_ONLY.clip(Math.ceil((clip.at + CLIP_WINDOW - time) / 1000));
    return { tone: "good", text: flash ? `${flash.text} · ${text}` : text, glyphs: ["data"] };
  }
  if (flash) return flash;
  if (time < 0) return { tone: "plain", text: TAPE_ONLY.wait };
  const isOpen = heard.some(({ kind }) => kind === "alarm");
  return { tone: "plain", text: isOpen ? TAPE_ONLY.innerOpen : TAPE_ONLY.innerSealed };
}

interface OverlayProps {
  title: string;
  text?: ReactNode;
  children: ReactNode;
}

function Overlay({ title, text, children }: OverlayProps): ReactNode {
  return (
    <div className={styles.overlay} role="group" aria-label={title}>
      <h2>{title}</h2>
      {text}
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}

function Missed({ cues, onClose }: { cues: StoredCue[]; onClose: () => void }): ReactNode {
  return (
    <div className={styles.missed}>
      <h2>{TAPE_ONLY.missedTitle}</h2>
      <ol tabIndex={0} aria-label={TAPE_ONLY.missedList}>
        {cues.map((cue) => (
          <li key={`${cue.at} ${cue.text}`}>{cue.text}</li>
        ))}
      </ol>
      <Button onClick={onClose}>{TAPE_ONLY.caughtUp}</Button>
    </div>
  );
}

interface TapePlayerProps {
  storedTape: StoredTape;
  /** A tape from an earlier visit waits, paused, where it stood. */
  isNew: boolean;
  onDiscard: () => void;
}

export function TapePlayer({ storedTape: { tape, planet }, isNew, onDiscard }: TapePlayerProps): ReactNode {
  const { time, length, isPaused, missed, playFrom, pause, dismissMissed } = useTapeClock(tape, isNew);
  const [asking, setAsking] = useState<"stop" | "discard" | null>(null);
  const [isWon, setWon] = useState(false);
  const focusKeeper = useKeptFocus([`.${styles.overlay} button`, "button"]);
  const isRunning = !isPaused && time < length;
  const heard = tape.filter((cue) => cue.at <= time);
  const cue = heard.at(-1) ?? null;
  const fresh = cue && !isPaused && time - cue.at < FRESH ? cue : null;
  const voice = useVoice(fresh, !isPaused, tape[heard.length]?.text);
  const progress = Math.max(0, time / length);
  useMusic(isRunning ? music : null, () => progress);
  const lastSecond = useLastSeconds(isRunning ? length - time : null, true);
  useStayAwake(isRunning);
  useEffect(() => {
    if (fresh) playSound(cueSound(fresh.kind));
  }, [fresh]);
  useEffect(() => silence, []);

  if (isWon || time >= length) {
    return (
      <div className={styles.end} {...focusKeeper}>
        <Finale planetFalls={!isWon} />
        {!isWon && <p>{cue?.text}</p>}
        <h2>{isWon ? TAPE_ONLY.saved(planet) : TAPE_ONLY.destroyed(planet)}</h2>
        <Button look="primary" onClick={onDiscard}>
          {TAPE_ONLY.another}
        </Button>
      </div>
    );
  }

  function win(): void {
    pause();
    discardTape();
    setWon(true);
    playSound(cueSound("destruction"));
  }

  const cancel = <Button onClick={() => setAsking(null)}>{TAPE_ONLY.cancel}</Button>;
  return (
    <div className={styles.player} {...focusKeeper}>
      <div className={styles.set}>
        <Monitor
          {...{ planet, progress, voice, lastSecond }}
          minutes={length / 60_000}
          line={cue}
          notice={noticeAt(heard, time)}
        />
        {asking === "stop" && (
          <Overlay title={TAPE_ONLY.stopQuestion} text={<p>{TAPE_ONLY.stopWarning}</p>}>
            {cancel}
            <Button look="primary" onClick={win}>
              {TAPE_ONLY.stopConfirm}
            </Button>
          </Overlay>
        )}
        {asking === "discard" && (
          <Overlay title={TAPE_ONLY.discardQuestion}>
            {cancel}
            <Button onClick={onDiscard}>{TAPE_ONLY.discardConfirm}</Button>
          </Overlay>
        )}
        {isPaused && !asking && (
          <Overlay title={TAPE_ONLY.paused} text={<p>{TAPE_ONLY.pausedNote}</p>}>
            <Button look="primary" onClick={() => playFrom(time)}>
              {TAPE_ONLY.play}
            </Button>
            <Button onClick={() => setAsking("discard")}>{TAPE_ONLY.another}</Button>
          </Overlay>
        )}
      </div>
      {isRunning && progress >= COUNTDOWN && <RedAlert progress={progress} />}
      {missed.length > 0 && <Missed cues={missed} onClose={dismissMissed} />}
      <div className={styles.buttons}>
        {!isPaused && <Button onClick={pause}>{TAPE_ONLY.pause}</Button>}
        {document.fullscreenEnabled && (
          <Button
            onClick={({ currentTarget }) =>
              void currentTarget.closest(`.${styles.page}`)?.requestFullscreen()
            }
          >
            {TAPE_ONLY.fullScreen}
          </Button>
        )}
        {time < 0 ? (
          <Button onClick={() => playFrom(0)}>{TAPE_ONLY.skipIntro}</Button>
        ) : (
          <Button className={styles.stop} onClick={() => setAsking("stop")}>
            {TAPE_ONLY.stop}
          </Button>
        )}
      </div>
    </div>
  );
}
