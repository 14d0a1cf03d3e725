import { type ReactNode, useState } from "react";
import { Button } from "../../widgets/Button.tsx";
import styles from "./ConfirmButton.module.css";

interface ConfirmedProps {
  label: string;
  question: string;
  onYes: () => void;
}

/** A button for something that cannot be taken back, which asks first. */
export function Confirmed({ label, question, onYes }: ConfirmedProps): ReactNode {
  const [stage, setStage] = useState<"idle" | "asking" | "declined">("idle");
  if (stage !== "asking") {
    return (
      <Button className={styles.grave} autoFocus={stage === "declined"} onClick={() => setStage("asking")}>
        {label}
      </Button>
    );
  }
  return (
    <div role="group" aria-label={question} className={styles.asking}>
      <span>{question}</span>
      <Button className={styles.grave} onClick={onYes}>
        Yes
      </Button>
      <Button autoFocus onClick={() => setStage("declined")}>
        No
      </Button>
    </div>
  );
}
