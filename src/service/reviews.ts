import { Refusal } from "../engine/refusal.ts";
import { type Review, REVIEW_VERSION, type ReviewStatus } from "../protocol/review.ts";
import { requireReviewableLength, reviewedGame } from "../review/reviewed-game.ts";
import * as text from "../review/text.ts";
import type { TableMatch } from "../table/table-state.ts";
import { tableRecord } from "./records.ts";
import type { Service } from "./service.ts";

/** Only this module writes what is kept, and it reads only its own version. */
const parseReview: (json: string) => Review = JSON.parse;

export async function finishedMatch({ tables }: Service, id: string): Promise<TableMatch> {
  const { match } = (await tables.open(id)).state();
  if (!match?.referee.isOver(match.position)) throw new Refusal(text.notOver, "conflict");
  return match;
}

/** A review can always be made again, so one that is damaged counts as none. */
async function keptReview({ store }: Service, id: string): Promise<Review | null> {
  const json = await store.review(id, REVIEW_VERSION);
  try {
    return json === null ? null : parseReview(json);
  } catch {
    return null;
  }
}

async function makeReview(service: Service, id: string, onProgress: (done: number) => void): Promise<Review> {
  const result = await service.review(await tableRecord(service, id), onProgress);
  if ("refusal" in result) throw new Refusal(result.refusal, result.kind);
  // A store that is full does not keep the review from those who wait for it.
  await service.store
    .keepReview(id, REVIEW_VERSION, JSON.stringify(result.review))
    .catch((fault: unknown) => service.report(fault, id));
  return result.review;
}

/** A finished game's review, or how far it has got. Asking starts it, so ask again until it is done. */
export async function tableReview(service: Service, id: string, client: string): Promise<ReviewStatus> {
  const { loaded, position } = await finishedMatch(service, id);
  const underWay = service.reviews.statusOf(id);
  if (underWay) return underWay;
  const review = await keptReview(service, id);
  if (review) return { status: "done", review };
  // What can be refused at once does not wait its turn.
  reviewedGame(loaded);
  requireReviewableLength(position.steps);
  service.reviews.add(id, client, (onProgress) => makeReview(service, id, onProgress));
  return service.reviews.statusOf(id) ?? { status: "waiting", ahead: 0 };
}
