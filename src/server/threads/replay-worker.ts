import type { Viewer } from "../../engine/game.ts";
import { Refusal, type RefusalKind } from "../../engine/refusal.ts";
import { findGame } from "../../games/index.ts";
import { mapRecordReplay, type ReplayOutline } from "../../service/records.ts";

export interface ReplayRequest {
  file: Uint8Array;
  viewer: Viewer;
}

/** Each step is kept as JSON, which takes a fraction of the memory of objects. */
export type ReplayInJson = ReplayOutline & { steps: string[] };

/** An error loses its class between threads. */
export type ReplayResult = ReplayInJson | { refusal: string; kind: RefusalKind };

export default async function replay({ file, viewer }: ReplayRequest): Promise<ReplayResult> {
  try {
    return await mapRecordReplay({ findGame }, file, viewer, (_step, json) => json);
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: fault.message, kind: fault.kind };
    throw fault;
  }
}
