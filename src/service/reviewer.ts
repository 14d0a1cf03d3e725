import type { Game } from "../engine/game.ts";
import { loadGame } from "../engine/load.ts";
import type { GameRecord } from "../engine/record.ts";
import { Refusal, type RefusalKind } from "../engine/refusal.ts";
import type { Review } from "../protocol/review.ts";
import { reviewRecord } from "../review/review.ts";

/** An error loses its class between threads, so a refusal is answered. */
export type ReviewResult = { review: Review } | { refusal: string; kind: RefusalKind };

/** `onProgress` is told how much is done, from 0 to 1. */
export type Reviewer = (record: GameRecord, onProgress: (done: number) => void) => Promise<ReviewResult>;

/** What the thread that reviews runs. It reports progress once for each hundredth. */
export function reviewer(findGame: (id: string) => Game): Reviewer {
  return async (record, onProgress) => {
    let reported = 0;
    function report(done: number): void {
      const hundredths = Math.floor(done * 100);
      if (hundredths > reported) onProgress(hundredths / 100);
      reported = hundredths;
    }
    try {
      const loaded = await loadGame(
        findGame(record.game),
        record.edition,
        record.seats.length,
        record.options,
      );
      return { review: reviewRecord(loaded, record, report) };
    } catch (fault) {
      if (fault instanceof Refusal) return { refusal: fault.message, kind: fault.kind };
      throw fault;
    }
  };
}
