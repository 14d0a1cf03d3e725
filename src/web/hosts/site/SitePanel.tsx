import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../../../widgets/Button.tsx";
import { FileButton } from "../../../widgets/FileButton.tsx";
import { useSignal } from "../../../widgets/signal.ts";
import { NeedsServer } from "../../parts/NeedsServer.tsx";
import { toast } from "../../parts/toast.ts";
import * as common from "../../text/common.ts";
import * as text from "../../text/site.tsx";
import { downloadBackup, restoreBackup } from "./backup.ts";
import { offlineState, tryAgain, update } from "./offline.ts";
import { isVoiceKept, keepVoice } from "./offline-voice.ts";
import styles from "./Site.module.css";
import { storageTrouble } from "./workers.ts";

function OfflineVoice(): ReactNode {
  const kept = useQuery({ queryKey: ["is-voice-kept"], queryFn: isVoiceKept, gcTime: 0 });
  const keeping = useMutation({
    mutationFn: keepVoice,
    onSuccess: () => kept.refetch(),
    onError: () => toast(text.voiceNotKept),
  });
  if (kept.data === undefined) return null;
  return (
    <>
      <p role="status">{kept.data ? text.voiceKept : text.aboutVoice}</p>
      {!kept.data && (
        <Button disabled={keeping.isPending} onClick={() => keeping.mutate()}>
          {text.keepVoice}
        </Button>
      )}
    </>
  );
}

function Offline(): ReactNode {
  const state = useSignal(offlineState);
  // An update reloads the page, which would lose a game that is only in memory.
  const mayUpdate = useSignal(storageTrouble) === null;
  const updating = useMutation({
    mutationFn: update,
    onSuccess: (isUpdating) => isUpdating || toast(text.closeOtherTabs),
  });
  return (
    <div>
      <h2>{text.offlineTitle}</h2>
      <p role="status">{text.OFFLINE_STATES[state]}</p>
      {state === "ready" && <OfflineVoice />}
      {state === "failed" && <Button onClick={tryAgain}>{common.tryAgain}</Button>}
      {state === "update-waiting" && mayUpdate && (
        <Button look="primary" disabled={updating.isPending} onClick={() => updating.mutate()}>
          {text.updateNow}
        </Button>
      )}
    </div>
  );
}

function Backup(): ReactNode {
  const saving = useMutation({ mutationFn: downloadBackup });
  const restoring = useMutation({ mutationFn: restoreBackup });
  return (
    <div>
      <h2>{text.backupTitle}</h2>
      <p role="status">{restoring.isPending ? text.restoring : text.aboutBackups}</p>
      <div className={styles.buttons}>
        <Button disabled={saving.isPending} onClick={() => saving.mutate()}>
          {text.saveBackup}
        </Button>
        <FileButton
          label={text.restoreBackup}
          look="plain"
          accept=".json,application/json"
          onFiles={([file]) => file && restoring.mutate(file)}
        />
      </div>
    </div>
  );
}

export function SitePanel(): ReactNode {
  return (
    <section className={styles.panel} aria-label={text.thisDevice}>
      <Offline />
      <Backup />
      <div>
        <h2>{text.friendsTitle}</h2>
        <NeedsServer />
      </div>
    </section>
  );
}
