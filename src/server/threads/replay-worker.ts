import type { Viewer } from "../../engine/game.ts";
import { loadGame } from "../../engine/load.ts";
import { readRecord } from "../../engine/record.ts";
import { Refusal, type RefusalKind } from "../../engine/refusal.ts";
import { findGame } from "../../games/index.ts";
import { replayOf } from "../../service/records.ts";
import { realTime } from "../real-time.ts";

export interface Upload {
  bytes: Uint8Array;
  viewer: Viewer;
}

/** An error loses its class between threads. */
export type Reading = { json: string } | { refusal: string; kind: RefusalKind };

export default async function read({ bytes, viewer }: Upload): Promise<Reading> {
  try {
    const record = readRecord(new TextDecoder().decode(bytes));
    const loaded = await loadGame(findGame(record.game), record.edition, record.seats.length, record.options);
    return { json: JSON.stringify(await replayOf(record, loaded, viewer, realTime)) };
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: fault.message, kind: fault.kind };
    throw fault;
  }
}
