import { KeyStream, quickChance } from "../engine/chance.ts";
import { at, range, sum } from "../engine/lists.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { ReadRecord } from "../engine/record.ts";
import { playersOf } from "../engine/record-steps.ts";
import { RunawayStepError } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import { type Review, REVIEW_VERSION } from "../protocol/review.ts";
import { choiceEndingAt } from "./choices.ts";
import { hasAlternatives, judge, type Mistake } from "./judge.ts";
import { chancesBeforeDeal, type WeighedStep, weighStep } from "./luck.ts";
import { momentsOf, rounded } from "./moments.ts";
import { type PlayedStep, playedSteps, type ReviewedGame, reviewedGame } from "./reviewed-game.ts";
import * as text from "./text.ts";

/** The game's dice are stream 0 of its key, and its bots' are stream 1. */
const REVIEW_STREAM = 2;

interface ReviewedStep extends WeighedStep {
  seq: number;
  /** The seat whose choice was judged here, if one was. */
  chooser: number | null;
  mistake: Mistake | null;
}

function reviewStep(
  reviewed: ReviewedGame,
  steps: PlayedStep[],
  index: number,
  seeds: KeyStream,
): ReviewedStep {
  const played = at(steps, index);
  const weighed = weighStep(reviewed, played, steps[index - 1]?.step, quickChance(seeds.word(2 * index)));
  if (!weighed.winChance.every(Number.isFinite)) throw new RangeError("A chance is not a number");
  const choice = choiceEndingAt(reviewed, steps, index);
  const isChoice = choice !== null && hasAlternatives(reviewed, choice);
  return {
    ...weighed,
    seq: played.seq,
    chooser: isChoice ? choice.seat : null,
    mistake: isChoice ? judge(reviewed, choice, quickChance(seeds.word(2 * index + 1))) : null,
  };
}

/** Anyone may have written a record, so what the rules trip over in one is the record's fault. */
function blamingRecord<Result>({ game }: ReviewedGame, seq: number, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const message = cause instanceof RunawayStepError ? text.runaway(seq) : text.damaged(seq, game.title);
    throw new Refusal(message, "invalid", { cause });
  }
}

/**
 * Reviews a finished game. The same record gives the same review. `onProgress` is told how much is done, from 0 to 1.
 * It takes seconds, so call it on a thread of its own.
 */
export function reviewRecord(
  loaded: LoadedGame,
  record: ReadRecord,
  onProgress?: (done: number) => void,
): Review {
  const reviewed = reviewedGame(loaded);
  const { game, rules, guide, players } = reviewed;
  if (!record.outcome) throw new Refusal(text.notOver, "conflict");
  const steps = playedSteps(game, record);
  const last = at(steps, steps.length - 1);
  const outcome = blamingRecord(reviewed, last.seq, () => rules.outcome(last.state));
  if (!outcome) throw new Refusal(text.notOver, "conflict");

  const seeds = new KeyStream(record.key, REVIEW_STREAM);
  const results = steps.map(({ seq }, index) => {
    onProgress?.(index / steps.length);
    return blamingRecord(reviewed, seq, () => reviewStep(reviewed, steps, index, seeds));
  });

  const mistakes = results.flatMap(({ mistake }) => mistake ?? []);
  const named = playersOf(record);
  const chance = quickChance(seeds.word(2 * steps.length));
  const dealt = at(results, 0).winChance;
  const start = chancesBeforeDeal(reviewed, at(steps, 0).step, named, chance) ?? dealt;
  return {
    version: REVIEW_VERSION,
    game: game.id,
    steps: results.map(({ seq, winChance }) => ({ seq, winChance: winChance.map(rounded) })),
    seats: named.map(({ name }, seat) => {
      const own = mistakes.filter((mistake) => mistake.seat === seat);
      return {
        name,
        start: rounded(at(start, seat)),
        luck: rounded(at(dealt, seat) - at(start, seat) + sum(results.map(({ luck }) => luck?.[seat] ?? 0))),
        skill: rounded(-sum(own.map(({ cost }) => cost))),
        choices: results.filter(({ chooser }) => chooser === seat).length,
        mistakes: own.length,
      };
    }),
    teams: guide.teams ?? range(players).map((seat) => [seat]),
    winners: outcome.winners,
    moments: momentsOf(reviewed, mistakes, named, chance),
    notes: [
      ...guide.notes,
      ...(steps.some(({ step }) => step.input.kind === "resign") ? [text.aboutResigning] : []),
      ...(record.rulesVersion === game.rulesVersion ? [] : [text.aboutOtherRules]),
    ],
  };
}
