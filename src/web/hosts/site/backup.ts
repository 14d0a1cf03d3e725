import * as z from "zod/mini";
import { recall, remember, rememberedKeys } from "../../../widgets/storage.ts";
import { saveFile } from "../../parts/save-file.ts";
import { toast } from "../../parts/toast.ts";
import { queryClient } from "../../queries.ts";
import { restorations } from "../../remembered.ts";
import * as text from "../../text/site.tsx";
import { localRequests } from "./workers.ts";

/** The home page does not wait for the database's library. */
const loadBoxes = (): Promise<typeof import("../../editions/box-store.ts")> =>
  import("../../editions/box-store.ts");

export async function downloadBackup(): Promise<void> {
  const remembered = Object.fromEntries(rememberedKeys().map((key) => [key, recall(key, z.unknown())]));
  const { file, damaged } = await localRequests.saveBackup(remembered, await (await loadBoxes()).allBoxes());
  saveFile(file, `gamenight-backup-${new Date().toISOString().slice(0, 10)}.json`);
  if (damaged > 0) toast(text.leftOutOfBackup(damaged));
}

/** What this browser remembers already is kept. */
export async function restoreBackup(file: File): Promise<void> {
  const { remembered, boxes, restored, skipped } = await localRequests.restoreBackup(file);
  const restoredBoxes = await (await loadBoxes()).restoreBoxes(boxes);
  const known = rememberedKeys();
  for (const [key, value] of Object.entries(remembered)) if (!known.includes(key)) remember(key, value);
  restorations.set(restorations.get() + 1);
  await queryClient.invalidateQueries({ queryKey: ["table"] });
  toast(text.restored(restored, skipped, restoredBoxes));
}
