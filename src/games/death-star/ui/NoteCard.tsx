import { type ReactNode, useEffect } from "react";
import styles from "./Screen.module.css";
import type { Note } from "../text/notes.ts";

const SHOWS_FOR = 8000;

export function NoteCard({ note, onClose }: { note: Note; onClose: (note: null) => void }): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => onClose(null), SHOWS_FOR);
    return () => clearTimeout(timer);
  }, [note, onClose]);
  return (
    <button type="button" className={styles.note} onClick={() => onClose(null)}>
      <b>{note.title}.</b> {note.sentences.join(" ")}
    </button>
  );
}
