import type { Viewer } from "../../engine/game.ts";
import { Refusal, type RefusalKind } from "../../engine/refusal.ts";
import { findGame } from "../../games/index.ts";
import { recordReplay } from "../../service/records.ts";

export interface ReplayRequest {
  file: Uint8Array;
  viewer: Viewer;
}

/** An error loses its class between threads. */
export type ReplayResult = { json: string } | { refusal: string; kind: RefusalKind };

export default async function replay({ file, viewer }: ReplayRequest): Promise<ReplayResult> {
  try {
    return { json: JSON.stringify(await recordReplay({ findGame }, file, viewer)) };
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: fault.message, kind: fault.kind };
    throw fault;
  }
}
