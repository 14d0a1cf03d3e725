import { type ReactNode, useRef, useState } from "react";
import { Button } from "../../widgets/Button.tsx";
import { copyField } from "../../widgets/copy-field.ts";
import { toast } from "../parts/toast.ts";
import * as text from "../text/lobby.tsx";
import styles from "./Sharing.module.css";

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function press(): Promise<void> {
    if (field.current && (await copyField(field.current))) setCopied(link);
    else toast(text.copyRefused);
  }

  return (
    <div className={styles.copy}>
      <input ref={field} aria-label={label} readOnly value={link} onFocus={({ target }) => target.select()} />
      <Button onClick={() => void press()}>{copied === link ? text.copied : text.copy}</Button>
    </div>
  );
}
