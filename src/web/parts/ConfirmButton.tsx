import { type ReactNode, useState } from "react";
import { Button } from "../../widgets/Button.tsx";
import * as text from "../text/common.ts";
import styles from "./ConfirmButton.module.css";

interface ConfirmButtonProps {
  label: string;
  question: string;
  onYes: () => void;
  /** Shown above the question, while it is asked. */
  children?: ReactNode;
}

/** A button for something that cannot be taken back, which asks first. */
export function ConfirmButton({ label, question, onYes, children }: ConfirmButtonProps): ReactNode {
  const [state, setState] = useState<"idle" | "asking" | "declined">("idle");
  if (state !== "asking") {
    return (
      <Button className={styles.danger} autoFocus={state === "declined"} onClick={() => setState("asking")}>
        {label}
      </Button>
    );
  }
  return (
    <>
      {children}
      <div role="group" aria-label={question} className={styles.asking}>
        <span>{question}</span>
        <Button className={styles.danger} onClick={onYes}>
          {text.yes}
        </Button>
        <Button autoFocus onClick={() => setState("declined")}>
          {text.no}
        </Button>
      </div>
    </>
  );
}
