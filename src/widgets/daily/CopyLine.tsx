import clsx from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../Button.tsx";
import { copyField } from "../copy-field.ts";
import styles from "./CopyLine.module.css";
import * as text from "./text.ts";

/** A result to paste into a message. */
export function CopyLine({ line, className }: { line: string; className?: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ line: string; isCopied: boolean } | null>(null);
  const isCopied = last?.line === line ? last.isCopied : null;

  async function press(): Promise<void> {
    if (field.current) setLast({ line, isCopied: await copyField(field.current) });
  }

  return (
    <div className={clsx(styles.copy, className)}>
      <div className={styles.field} data-line={line}>
        <textarea ref={field} aria-label={text.resultLine} readOnly rows={1} value={line} />
      </div>
      <Button onClick={() => void press()} aria-live="polite">
        {isCopied ? text.copied : text.copy}
      </Button>
      {isCopied === false && <p role="alert">{text.copyRefused}</p>}
    </div>
  );
}
