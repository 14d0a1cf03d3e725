import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../../widgets/Button.tsx";
import { useSignal } from "../../../widgets/signal.ts";
import { toastOnFailure } from "../../parts/toast.ts";
import * as text from "../../text/site.tsx";
import { downloadBackup } from "./backup.ts";
import styles from "./Site.module.css";
import { storageTrouble } from "./workers.ts";

/** Asks the browser not to clear the games when it is short of space. Firefox asks the player, so this waits for a table. */
function usePersistentStorage(): void {
  const isAtTable = useLocation()[0].startsWith("/table/");
  useEffect(() => {
    // Plain HTTP has no `navigator.storage`. Whatever the answer, play goes on.
    if (isAtTable && "storage" in navigator) navigator.storage.persist().catch(() => undefined);
  }, [isAtTable]);
}

function Warning({ message }: { message: string }): ReactNode {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <div className={styles.notice} role="alert">
      <p>{message}</p>
      <div className={styles.buttons}>
        <Button look="primary" onClick={() => setRead(true)}>
          {text.playOn}
        </Button>
        <Button onClick={() => toastOnFailure(downloadBackup())}>{text.saveBackup}</Button>
      </div>
    </div>
  );
}

export function StorageNotice(): ReactNode {
  const trouble = useSignal(storageTrouble);
  usePersistentStorage();
  return trouble && <Warning message={text.STORAGE_TROUBLES[trouble]} />;
}
