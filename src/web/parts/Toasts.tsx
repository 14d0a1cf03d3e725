import { type ReactNode, useEffect, useRef } from "react";
import { useSignal } from "../../widgets/signal.ts";
import { currentToast } from "./toast.ts";
import styles from "./Toasts.module.css";

export function Toasts(): ReactNode {
  const shown = useSignal(currentToast);
  const element = useRef<HTMLParagraphElement>(null);
  // As a popover it stands above an open dialog. An older browser shows it as it is.
  useEffect(() => {
    element.current?.showPopover?.();
  }, [shown]);
  return (
    shown && (
      <p key={shown.message} ref={element} popover="manual" role="alert" className={styles.toast}>
        {shown.message}
      </p>
    )
  );
}
