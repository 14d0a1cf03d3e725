import { contrast } from "../../../bots/contrast.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { EditionFiles, Rules } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import type { ReviewGuide } from "../../../engine/review-guide.ts";
import { FILES } from "../edition/checks.ts";
import { type Action, COMBAT_MOVES, type DeathStar, type Options, type State } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import type { Cue } from "../tape/cue.ts";
import { REVIEW } from "../text/review.ts";
import { measuresOf } from "./review-measures.ts";
import { guideFor } from "./search-guide.ts";

/** A combat's pick is a guess, and the rest hold no choice that the evaluation could weigh. */
const NOT_JUDGED: Action["type"][] = [
  "pick",
  "answer",
  "hear-intro",
  "skip-intro",
  "stop-tape",
  "step",
  "finish",
];

/** The tape, with its next line drawn from all those of that kind that are still to come. */
function withNextLineRedrawn({ tape, nextCue }: State, chance: Chance): Cue[] {
  const next = tape[nextCue];
  if (!next) return tape;
  const alike = range(tape.length).filter((index) => index >= nextCue && at(tape, index).kind === next.kind);
  return tape.with(nextCue, { ...at(tape, chance.pick(alike)), at: next.at });
}

export function review(
  rules: Rules<DeathStar>,
  options: Options,
  _players: number,
  files: EditionFiles,
): ReviewGuide<DeathStar, Rules<DeathStar>> {
  const station = stationOf(rules.pieces);
  const timed = options.pace !== "relaxed";
  const hasOwnTape = FILES.ownTape in files;
  const manualCards = rules.pieces.dataCards
    .filter(({ outer, inner }) => [outer, inner].some((half) => half?.effects[0]?.type === "manual"))
    .map(({ name }) => name);

  function redeal(state: State, chance: Chance): State {
    return Object.assign(rules.copy(state), {
      dataDeck: chance.shuffled(state.dataDeck),
      forceDeck: chance.shuffled(state.forceDeck),
      firstPick: state.firstPick && chance.pick(COMBAT_MOVES),
      tape: hasOwnTape ? state.tape : withNextLineRedrawn(state, chance),
    });
  }

  return {
    ...guideFor(rules, options),
    redeal,
    isJudged: (action) =>
      action.type === "play" ? !manualCards.includes(action.card) : !NOT_JUDGED.includes(action.type),
    whyBetter: ({ state, seat, ends }) => contrast(measuresOf({ state, station, timed }, seat), ends),
    // A sampled state has a new tape, which would not fit an edition's own.
    ...(hasOwnTape && { stateToRetry: redeal }),
    notes: manualCards.length > 0 ? [REVIEW.luck, REVIEW.manualCards] : [REVIEW.luck],
  };
}
