import clsx from "clsx";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { type Note, PLANTED } from "../text/notes.ts";
import { Glyph } from "./glyphs.tsx";
import styles from "./NoteCard.module.css";

const SHOWS_FOR = 8000;

interface NoteCardProps {
  note: Note;
  onClose: (note: null) => void;
  hasBoard?: boolean;
}

function Rooms({ rooms }: { rooms: NonNullable<Note["rooms"]> }): ReactNode {
  const next = rooms.findIndex(({ isPlanted }) => !isPlanted);
  return (
    <span className={styles.rooms}>
      {rooms.map(({ name, isPlanted }, index) => (
        <span
          key={name}
          className={clsx(styles.room, isPlanted && styles.planted, index === next && styles.next)}
        >
          {isPlanted ? (
            <i role="img" aria-label={PLANTED}>
              <Glyph name="tick" />
            </i>
          ) : (
            <i>{index + 1}</i>
          )}{" "}
          {name}{" "}
        </span>
      ))}
    </span>
  );
}

/** Whether a note at the top of the monitor would reach the countdown. */
function wouldHideCountdown(card: HTMLElement): boolean {
  const monitor = card.offsetParent;
  const countdown = monitor?.querySelector('[role="timer"]');
  if (!monitor || !countdown) return false;
  return card.offsetHeight > countdown.getBoundingClientRect().top - monitor.getBoundingClientRect().top;
}

/** A note is as tall as its words, and never hides the countdown. */
export function NoteCard({ note, onClose, hasBoard }: NoteCardProps): ReactNode {
  const card = useRef<HTMLButtonElement>(null);
  const [longNote, setLongNote] = useState<Note | null>(null);
  useLayoutEffect(() => {
    if (card.current && wouldHideCountdown(card.current)) setLongNote(note);
  }, [note]);
  useEffect(() => {
    const timer = setTimeout(() => onClose(null), SHOWS_FOR);
    return () => clearTimeout(timer);
  }, [note, onClose]);
  return (
    <button
      ref={card}
      type="button"
      className={clsx(styles.note, note === longNote && styles.long, hasBoard && styles.besideBoard)}
      onClick={() => onClose(null)}
    >
      <b>{note.title}.</b> {note.rooms && <Rooms rooms={note.rooms} />}
      {note.sentences.join(" ")}
    </button>
  );
}
