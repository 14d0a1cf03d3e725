import { type ReactNode, useEffect, useEffectEvent } from "react";
import styles from "./EventOverlay.module.css";
import type { Explanation } from "../screen-context.ts";

const READING_TIME = 8000;

/** Explains what was touched. It lets touches through, and the next one closes it. */
export function Note({ explanation, onClose }: { explanation: Explanation; onClose: () => void }): ReactNode {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = setTimeout(close, READING_TIME);
    return () => clearTimeout(timer);
  }, [explanation]);
  return (
    <p role="status" className={styles.note}>
      <strong>{explanation.title}</strong> {explanation.text}
    </p>
  );
}
