import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { LIMITS, sizeInWords } from "../../protocol/limits.ts";
import { buttonClass } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { FileButton } from "../../widgets/FileButton.tsx";
import { MessagePage } from "../parts/MessagePage.tsx";
import { toast } from "../parts/toast.ts";
import { useTitle } from "../use-title.ts";
import { ReplayViewer } from "./ReplayViewer.tsx";

export function RecordPage(): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  useTitle("Replay");

  function open([chosen]: File[]): void {
    if (chosen && chosen.size <= LIMITS.recordBytes) setFile(chosen);
    else toast(`That file is too large: the limit for a record is ${sizeInWords(LIMITS.recordBytes)}.`);
  }

  if (file) {
    const leave = { label: "Open another", go: () => setFile(null) };
    return (
      <ReplayViewer load={(viewer) => api.recordReplay(file, viewer)} firstViewer={null} leave={leave} />
    );
  }
  return (
    <MessagePage title="Open a record">
      <p>A record is a whole game, saved from its Game over screen. Watch it again from any seat.</p>
      <FileButton label="Choose a record" accept=".json,application/json" onFiles={open} />
      <Link href="/" className={buttonClass("quiet")}>
        All games
      </Link>
    </MessagePage>
  );
}
