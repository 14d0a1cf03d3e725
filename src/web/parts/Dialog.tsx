import clsx from "clsx";
import { type ReactNode, useEffect, useId, useRef } from "react";
import * as text from "../text/common.ts";
import styles from "./Dialog.module.css";
import { IconButton } from "./IconButton.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: "narrow" | "wide" | "widest";
  /** The rest of the page can still be read and used. */
  modeless?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({
  title,
  onClose,
  size = "narrow",
  modeless,
  footer,
  children,
}: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (modeless) element.current?.show();
    else element.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [modeless]);

  return (
    <dialog
      ref={element}
      className={clsx(styles.dialog, styles[size], modeless && styles.modeless)}
      aria-labelledby={headingId}
      onClose={({ target }) => target === element.current && onClose()}
      onClick={({ target }) => !modeless && target === element.current && onClose()}
    >
      <header>
        <h2 id={headingId}>{title}</h2>
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </header>
      <div className={styles.body} tabIndex={0} role="group" aria-labelledby={headingId}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
