import { builtInEdition } from "../../src/editions/folder.ts";
import { positionReader } from "../../src/games/death-star/bots/features.ts";
import { prospectsAfter } from "../../src/games/death-star/bots/prospects.ts";
import { guideFor } from "../../src/games/death-star/bots/search-guide.ts";
import { deathStar } from "../../src/games/death-star/index.ts";
import type { DeathStar } from "../../src/games/death-star/rules/state.ts";
import { stationOf } from "../../src/games/death-star/rules/station.ts";
import type { Learner } from "./self-play.ts";

const OPTIONS: DeathStar["options"] = { pace: "relaxed", turnSeconds: [], headStart: [], pupil: "anyone" };

export async function deathStarLearner(): Promise<Learner<DeathStar>> {
  const edition = deathStar.readEdition(builtInEdition(deathStar.id));
  const rules = await deathStar.load(edition, OPTIONS, 6);
  const station = stationOf(edition.pieces);
  const read = positionReader(station);
  return {
    guideWith: (weights) => guideFor(rules, OPTIONS, weights),
    positionOf: (state) => read({ state, station, timed: false }),
    positionAfter({ state, seat }, action) {
      const [only, other] =
        action.type === "move" ? prospectsAfter({ state, station, timed: false }, seat, action) : [];
      return only && !other ? read(only) : null;
    },
    teacher: deathStar.bot("medium", rules, OPTIONS),
    taughtGames: 1000,
    playerCounts: [2, 3, 3, 4, 4, 4, 4, 5, 6],
    sampled: { turnStart: 0.12, midTurn: 0.3 },
    curiosity: 0.03,
    units: 20,
    lambda: 0.75,
    gamesKept: 4000,
  };
}
