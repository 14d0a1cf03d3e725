import * as z from "zod/mini";
import { recall, remember, rememberedKeys } from "../../../widgets/storage.ts";
import { toast } from "../../parts/toast.ts";
import { queryClient } from "../../queries.ts";
import { restorations } from "../../remembered.ts";
import * as text from "../../text/site.tsx";
import { localRequests } from "./workers.ts";

/** Long enough for any browser to have started the download. */
const KEEP_FILE_FOR = 60_000;

export async function downloadBackup(): Promise<void> {
  const remembered = Object.fromEntries(rememberedKeys().map((key) => [key, recall(key, z.unknown())]));
  const { file, damaged } = await localRequests.saveBackup(remembered);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `gamenight-backup-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_FOR);
  if (damaged > 0) toast(text.leftOutOfBackup(damaged));
}

/** What this browser remembers already is kept. */
export async function restoreBackup(file: File): Promise<void> {
  const { remembered, restored, skipped } = await localRequests.restoreBackup(file);
  const known = rememberedKeys();
  for (const [key, value] of Object.entries(remembered)) if (!known.includes(key)) remember(key, value);
  restorations.set(restorations.get() + 1);
  await queryClient.invalidateQueries({ queryKey: ["table"] });
  toast(text.restored(restored, skipped));
}
