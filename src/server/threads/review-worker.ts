import type { MessagePort } from "node:worker_threads";
import type { GameRecord } from "../../engine/record.ts";
import { findGame } from "../../games/index.ts";
import { reviewer, type ReviewResult } from "../../service/reviewer.ts";

export interface ReviewRequest {
  record: GameRecord;
  /** Is sent how much is done, from 0 to 1. */
  progress: MessagePort;
}

export default function review({ record, progress }: ReviewRequest): Promise<ReviewResult> {
  return reviewer(findGame)(record, (done) => progress.postMessage(done));
}
