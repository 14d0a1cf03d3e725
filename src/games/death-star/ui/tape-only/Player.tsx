import { type ReactNode, useEffect, useState } from "react";
import { at } from "../../../../engine/lists.ts";
import { Button } from "../../../../widgets/Button.tsx";
import { playSound } from "../../../../widgets/sound.ts";
import { CLIP_WINDOW, type Cue } from "../../tape/cue.ts";
import { useMusic, useNow, useVoice } from "../monitor/hooks.ts";
import { Monitor, type Notice } from "../monitor/Monitor.tsx";
import { FLASHES } from "../monitor/notices.ts";
import { Finale } from "../scenes/Finale.tsx";
import { cueSound } from "../sounds.ts";
import styles from "./TapeOnly.module.css";

/** Long enough for a table with its eyes on the board to look up, in milliseconds. */
const FLASH = 10_000;
/** A page that wakes later than this after a cue only shows it. */
const FRESH = 3000;

/** Tape time at a moment of the wall clock, which keeps going in a hidden tab. */
interface Mark {
  time: number;
  since: number | null;
}

function noticeAt(heard: Cue[], time: number): Notice {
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

interface PlayerProps {
  tape: Cue[];
  planet: string;
  onEject: () => void;
}

export function Player({ tape, planet, onEject }: PlayerProps): ReactNode {
  const length = at(tape, tape.length - 1).at;
  const [mark, setMark] = useState<Mark>(() => ({ time: at(tape, 0).at, since: Date.now() }));
  const [isWon, setWon] = useState(false);
  const read = (): number =>
    Math.min(length, mark.time + (mark.since === null ? 0 : Date.now() - mark.since));
  const time = useNow(read, mark.since !== null && read() < length);
  const isRunning = mark.since !== null && time < length;
  const heard = tape.filter((cue) => cue.at <= time);
  const cue = heard.at(-1) ?? null;
  const fresh = cue && time - cue.at < FRESH ? cue : null;
  const voice = useVoice(fresh, mark.since !== null);
  const progress = Math.max(0, time / length);
  useMusic(progress, isRunning && time >= 0);
  useEffect(() => {
    if (fresh) playSound(cueSound(fresh.kind));
  }, [fresh]);

  if (isWon || time >= length) {
    return (
      <div className={styles.end}>
        <Finale planetFalls={!isWon} />
        {!isWon && <p>{cue?.text}</p>}
        <h2>{isWon ? `${planet} is saved` : `${planet} is destroyed`}</h2>
        <Button look="primary" onClick={onEject}>
          Another tape
        </Button>
      </div>
    );
  }

  function win(): void {
    setMark({ time, since: null });
    setWon(true);
    playSound(cueSound("destruction"));
  }

  return (
    <div className={styles.player}>
      <div className={styles.set}>
        <Monitor
          {...{ planet, progress, voice }}
          minutes={length / 60_000}
          line={cue}
          notice={noticeAt(heard, time)}
        />
      </div>
      <div className={styles.buttons}>
        {time < 0 && (
          <Button onClick={() => setMark({ time: 0, since: Date.now() })}>Skip the introduction</Button>
        )}
        <Button onClick={() => setMark({ time, since: isRunning ? null : Date.now() })}>
          {isRunning ? "Pause" : "Play"}
        </Button>
        {document.fullscreenEnabled && (
          <Button
            onClick={({ currentTarget }) =>
              void currentTarget.closest(`.${styles.page}`)?.requestFullscreen()
            }
          >
            Full screen
          </Button>
        )}
        {time >= 0 && (
          <Button look="primary" onClick={win}>
            Six planted: stop the tape
          </Button>
        )}
      </div>
    </div>
  );
}
