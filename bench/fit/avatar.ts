import { builtInEdition } from "../../src/editions/folder.ts";
import { positionReader } from "../../src/games/avatar/bots/features.ts";
import { guideFor } from "../../src/games/avatar/bots/search-guide.ts";
import { avatar } from "../../src/games/avatar/index.ts";
import { type Avatar, PRINTED_RULES } from "../../src/games/avatar/rules/state.ts";
import type { Learner } from "./self-play.ts";

export async function avatarLearner(): Promise<Learner<Avatar>> {
  const pieces = avatar.readEdition(builtInEdition(avatar.id));
  const rules = await avatar.load(pieces, PRINTED_RULES, 4);
  return {
    guideWith: (weights) => guideFor(rules, weights),
    positionOf: positionReader(pieces),
    teacher: avatar.bot("medium", rules, PRINTED_RULES),
    taughtGames: 1500,
    playerCounts: [2, 2, 2, 2, 2, 2, 3, 4],
    sampled: { turnStart: 1, midTurn: 0.12 },
    curiosity: 0.08,
    units: 20,
    lambda: 0.5,
    gamesKept: 6000,
  };
}
