import { type ReactNode, useEffect, useState } from "react";
import type { NetworkControls } from "../../protocol/responses.ts";
import { Choice } from "../parts/Choice.tsx";
import * as text from "../text/network.tsx";
import styles from "./Sharing.module.css";

/** Long enough to find a phone and scan the code. */
const WAIT_FOR_A_PHONE = 45_000;

interface PhoneHelpProps {
  controls: NetworkControls;
  onChooseAddress: (address: string) => void;
}

/** The usual reasons why a phone cannot open a link. It unfolds by itself if no device has reached the server. */
export function PhoneHelp({ controls, onChooseAddress }: PhoneHelpProps): ReactNode {
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), WAIT_FOR_A_PHONE);
    return () => clearTimeout(timer);
  }, []);
  const { addresses, chosenAddress, hasHadVisitor } = controls;
  const isOverdue = hasWaited && !hasHadVisitor;
  return (
    <details className={styles.help} open={isOverdue}>
      <summary>{text.phoneHelp}</summary>
      {isOverdue && <p role="status">{text.noPhoneYet}</p>}
      <ul>
        {text.phoneChecks.map((check) => (
          <li key={check}>{check}</li>
        ))}
      </ul>
      {addresses.length > 1 && (
        <Choice
          label={text.address}
          help={text.tryOtherAddress}
          choices={addresses.map((address) => ({ value: address, label: address }))}
          value={chosenAddress ?? undefined}
          onChoose={onChooseAddress}
        />
      )}
    </details>
  );
}
