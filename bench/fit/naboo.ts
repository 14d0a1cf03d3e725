import { builtInEdition } from "../../src/editions/folder.ts";
import { positionReader } from "../../src/games/naboo/bots/features.ts";
import { guideFor } from "../../src/games/naboo/bots/search-guide.ts";
import { naboo } from "../../src/games/naboo/index.ts";
import { sideOfSeat } from "../../src/games/naboo/rules/armies.ts";
import { boardOf } from "../../src/games/naboo/rules/board.ts";
import type { Naboo } from "../../src/games/naboo/rules/state.ts";
import type { Learner } from "./self-play.ts";

const OPTIONS: Naboo["options"] = { teams: "shared", turnLimit: 0, headStart: "none", aimHelp: [] };

export function nabooLearner(): Learner<Naboo> {
  const pieces = naboo.readEdition(builtInEdition(naboo.id));
  const read = positionReader(boardOf(pieces));
  return {
    guideWith: (weights) => guideFor(pieces, OPTIONS, weights),
    positionOf: ({ squares, seat }) => read(squares, sideOfSeat(seat)),
    teacher: naboo.bot("medium", guideFor(pieces, OPTIONS).rules, OPTIONS),
    taughtGames: 250,
    playerCounts: [2],
    sampled: { turnStart: 1, midTurn: 0 },
    curiosity: 0.12,
    units: 16,
    lambda: 0.6,
    gamesKept: 2000,
  };
}
