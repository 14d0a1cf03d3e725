import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { EditionProblem, KeptEdition } from "../../protocol/editions.ts";
import { LIMITS, sizeInWords } from "../../protocol/limits.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api, messageOf } from "../api.ts";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/editions.ts";

type CheckResult = { kept: KeptEdition } | { kept: null; message: string; problems: EditionProblem[] };

/** The files that someone has picked, and what the server makes of them. */
export interface Draft {
  files: File[];
  /** `undefined` while they are being checked. */
  result: CheckResult | undefined;
  add: (files: File[]) => void;
  remove: (file: File) => void;
}

const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);

/** A browser refuses to send a picked file again once it has changed on disk, so its bytes are copied. */
async function snapshotOf(file: File): Promise<File> {
  if (file.size <= LIMITS.editionBytes) return new File([await file.arrayBuffer()], file.name);
  throw new Error(text.tooLarge(file.name, sizeInWords(LIMITS.editionBytes)));
}

/** An edition has one cue sheet, whatever it is called. */
const slotOf = ({ name }: File): string => (/\.vtt(\.txt)?$/i.test(name) ? "cue sheet" : name);

/** A zip starts afresh. Loose files go on top of what is there. */
function merged(earlier: File[], added: File[]): File[] {
  const taken = added.map(slotOf);
  const kept = added.some(isZip) ? [] : earlier.filter((file) => !taken.includes(slotOf(file)));
  return [...added.filter(isZip), ...kept, ...added.filter((file) => !isZip(file))];
}

async function checkFiles(game: string, files: File[]): Promise<CheckResult> {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  try {
    return { kept: await (files.length > 0 ? api.uploadEdition(game, form) : api.previewEdition(game)) };
  } catch (fault) {
    return {
      kept: null,
      message: messageOf(fault),
      problems: fault instanceof ApiError ? fault.problems : [],
    };
  }
}

export function useDraft(game: string): Draft {
  // Files cannot be part of a query's key, so each change to them is counted.
  const [{ files, changes }, setPicked] = useState<{ files: File[]; changes: number }>({
    files: [],
    changes: 0,
  });
  const { data: result } = useQuery({
    queryKey: ["draft", game, changes],
    queryFn: () => checkFiles(game, files),
    gcTime: 0,
  });
  function setFiles(change: (earlier: File[]) => File[]): void {
    setPicked((earlier) => ({ files: change(earlier.files), changes: earlier.changes + 1 }));
  }
  async function add(picked: File[]): Promise<void> {
    const added = await Promise.all(picked.map(snapshotOf));
    setFiles((earlier) => merged(earlier, added));
  }
  return {
    files,
    result,
    add: (picked) => toastOnFailure(add(picked)),
    remove: (file) => setFiles((earlier) => earlier.filter((other) => other !== file)),
  };
}
