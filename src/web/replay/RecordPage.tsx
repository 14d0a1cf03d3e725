import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { LIMITS, sizeInWords } from "../../protocol/limits.ts";
import { buttonClass } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { FileButton } from "../../widgets/FileButton.tsx";
import { MessagePage } from "../parts/MessagePage.tsx";
import { toast } from "../parts/toast.ts";
import { useTitle } from "../use-title.ts";
import * as common from "../text/common.ts";
import * as text from "../text/replay.ts";
import { ReplayViewer } from "./ReplayViewer.tsx";

export function RecordPage(): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  useTitle(common.replay);

  function open([chosen]: File[]): void {
    if (chosen && chosen.size <= LIMITS.recordBytes) setFile(chosen);
    else toast(text.tooLarge(sizeInWords(LIMITS.recordBytes)));
  }

  if (file) {
    const leave = { label: text.openAnother, go: () => setFile(null) };
    return (
      <ReplayViewer load={(viewer) => api.recordReplay(file, viewer)} firstViewer={null} leave={leave} />
    );
  }
  return (
    <MessagePage title={common.openRecord}>
      <p>{text.aboutRecords}</p>
      <FileButton label={text.chooseRecord} accept=".json,application/json" onFiles={open} />
      <Link href="/" className={buttonClass("quiet")}>
        {common.allGames}
      </Link>
    </MessagePage>
  );
}
