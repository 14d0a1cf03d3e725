import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { playSound, silence } from "../../../../widgets/sound.ts";
import { useStayAwake } from "../../../../widgets/use-stay-awake.ts";
import { useKeptFocus } from "../../../../widgets/use-kept-focus.ts";
import { CLIP_WINDOW } from "../../tape/cue.ts";
import { useMusic, useVoice } from "../monitor/use-voice.ts";
import { Monitor, type Notice } from "../monitor/Monitor.tsx";
import { FLASHES } from "../monitor/notices.ts";
import { Finale } from "../ending/Finale.tsx";
import { cueSound } from "../sounds.ts";
import { type StoredTape, discardTape, type StoredCue } from "./stored-tape.ts";
import styles from "./TapeOnly.module.css";
import { useTapeClock } from "./use-tape-clock.ts";

/** Long enough for a table with its eyes on the board to look up, in milliseconds. */
const FLASH = 10_000;
/** A page that wakes later than this after a cue only shows it. */
const FRESH = 3000;

function noticeAt(heard: StoredCue[], time: number): Notice {
  const clip = heard.findLast(({ kind }) => kind === "memory");
  const flashed = heard.findLast(({ kind }) => kind in FLASHES);
  const flash = flashed && time < flashed.at + FLASH ? FLASHES[flashed.kind] : undefined;
  if (clip && time < clip.at + CLIP_WINDOW) {
    const text = `Play any Memory Bank card: ${Math.ceil((clip.at + CLIP_WINDOW - time) / 1000)}`;
    return { tone: "good", text: flash ? `${flash.text} · ${text}` : text, glyphs: ["data"] };
  }
  if (flash) return flash;
  if (time < 0) return { tone: "plain", text: "Wait for the signal." };
  const isOpen = heard.some(({ kind }) => kind === "alarm");
  return { tone: "plain", text: `The Inner Level is ${isOpen ? "open" : "sealed"}.` };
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
      <h2>Said while this screen slept</h2>
      <ol tabIndex={0} aria-label="Missed lines">
        {cues.map((cue) => (
          <li key={`${cue.at} ${cue.text}`}>{cue.text}</li>
        ))}
      </ol>
      <Button onClick={onClose}>We have caught up</Button>
    </div>
  );
}

interface TapePlayerProps {
  storedTape: StoredTape;
  /** A tape that was left in the machine waits, paused, where it stood. */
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
  const voice = useVoice(fresh, !isPaused);
  const progress = Math.max(0, time / length);
  useMusic(progress, isRunning && time >= 0);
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
        <h2>{isWon ? `${planet} is saved` : `${planet} is destroyed`}</h2>
        <Button look="primary" onClick={onDiscard}>
          Another tape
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

  const cancel = <Button onClick={() => setAsking(null)}>No, go back</Button>;
  return (
    <div className={styles.player} {...focusKeeper}>
      <div className={styles.set}>
        <Monitor
          {...{ planet, progress, voice }}
          minutes={length / 60_000}
          line={cue}
          notice={noticeAt(heard, time)}
        />
        {asking === "stop" && (
          <Overlay title="Are all six planted?" text={<p>Stopping the tape ends the game.</p>}>
            {cancel}
            <Button look="primary" onClick={win}>
              Yes, stop the tape
            </Button>
          </Overlay>
        )}
        {asking === "discard" && (
          <Overlay title="Throw this tape away?">
            {cancel}
            <Button onClick={onDiscard}>Yes, throw it away</Button>
          </Overlay>
        )}
        {isPaused && !asking && (
          <Overlay title="Paused" text={<p>The tape keeps its place, even if you leave this page.</p>}>
            <Button look="primary" onClick={() => playFrom(time)}>
              Play
            </Button>
            <Button onClick={() => setAsking("discard")}>Another tape</Button>
          </Overlay>
        )}
      </div>
      {missed.length > 0 && <Missed cues={missed} onClose={dismissMissed} />}
      <div className={styles.buttons}>
        {!isPaused && <Button onClick={pause}>Pause</Button>}
        {document.fullscreenEnabled && (
          <Button
            onClick={({ currentTarget }) =>
              void currentTarget.closest(`.${styles.page}`)?.requestFullscreen()
            }
          >
            Full screen
          </Button>
        )}
        {time < 0 ? (
          <Button onClick={() => playFrom(0)}>Skip the introduction</Button>
        ) : (
          <Button className={styles.stop} onClick={() => setAsking("stop")}>
            Six planted: stop the tape
          </Button>
        )}
      </div>
    </div>
  );
}
