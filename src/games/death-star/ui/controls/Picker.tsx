import type { ReactNode } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { Paged } from "./Paged.tsx";
import styles from "./Picker.module.css";
import { CONTROLS } from "../../text/screen.ts";

interface PickerProps {
  title: string;
  items: ReactNode[];
  onClose?: () => void;
}

/** Cards or players to choose from, laid over the board or a controller's pad. */
export function Picker({ title, items, onClose }: PickerProps): ReactNode {
  const close = onClose
    ? [
        <Button key="close" onClick={onClose}>
          {CONTROLS.close}
        </Button>,
      ]
    : [];
  const all = [...items, ...close];
  return (
    <div className={styles.picker} style={{ "--count": all.length }} role="group" aria-label={title}>
      <p aria-hidden="true">{title}</p>
      <Paged items={all} />
    </div>
  );
}
