import clsx from "clsx";
import { memo, type ReactNode, useId } from "react";
import { Helm, Shoulders, Steel } from "./lord-parts.tsx";
import styles from "./Lord.module.css";

/** The head and shoulders of our own masked lord. */
export const Lord = memo(function Lord({ speaking }: { speaking: boolean }): ReactNode {
  const id = useId();
  const steel = `url(#${id})`;
  return (
    <svg
      viewBox="-110 0 220 220"
      className={clsx(styles.lord, speaking && [styles.speaking, styles.looming])}
      aria-hidden="true"
    >
      <Steel id={id} />
      <Shoulders steel={steel} />
      <Helm steel={steel} />
    </svg>
  );
});
