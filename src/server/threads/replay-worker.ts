import type { Game, Viewer } from "../../engine/game.ts";
import { Refusal, type RefusalKind } from "../../engine/refusal.ts";
import { mapRecordReplay, type ReplayOutline } from "../../service/records.ts";

export interface ReplayRequest {
  file: Uint8Array;
  viewer: Viewer;
}

/** Each step is kept as JSON, which takes a fraction of the memory of objects. */
export type ReplayInJson = ReplayOutline & { steps: string[] };

/** An error loses its class between threads. */
export type ReplayResult = ReplayInJson | { refusal: string; kind: RefusalKind };

/** Loading the games is most of this thread's start, and a file that is no record is refused without them. */
async function findGame(id: string): Promise<Game> {
  const games = await import("../../games/index.ts");
  return games.findGame(id);
}

export default async function replay({ file, viewer }: ReplayRequest): Promise<ReplayResult> {
  try {
    return await mapRecordReplay(findGame, file, viewer, (_step, json) => json);
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: fault.message, kind: fault.kind };
    throw fault;
  }
}
