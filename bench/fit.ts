// Fits what `hard` goes by, and writes it into the source: npm run fit -- WHAT [games or shots]
import { writeFileSync } from "node:fs";
import type { Weights } from "../src/bots/evaluation.ts";
import { builtInEdition } from "../src/editions/folder.ts";
import { quickChance } from "../src/engine/chance.ts";
import type { GameTypes } from "../src/engine/game.ts";
import { range } from "../src/engine/lists.ts";
import { oneOf } from "../src/engine/refusal.ts";
import { avatar } from "../src/games/avatar/index.ts";
import { PRINTED_RULES } from "../src/games/avatar/rules/state.ts";
import { guideFor as avatarGuide } from "../src/games/avatar/bots/search-guide.ts";
import { featureCounter as avatarFeatureCounter } from "../src/games/avatar/bots/features.ts";
import AVATAR from "../src/games/avatar/bots/weights.json" with { type: "json" };
import { deathStar } from "../src/games/death-star/index.ts";
import type { DeathStar } from "../src/games/death-star/rules/state.ts";
import { stationOf } from "../src/games/death-star/rules/station.ts";
import { guideFor as deathStarGuide } from "../src/games/death-star/bots/search-guide.ts";
import { countFeatures as countDeathStarFeatures } from "../src/games/death-star/bots/features.ts";
import DEATH_STAR from "../src/games/death-star/bots/weights.json" with { type: "json" };
import { naboo } from "../src/games/naboo/index.ts";
import { sideOfSeat } from "../src/games/naboo/rules/armies.ts";
import { boardOf } from "../src/games/naboo/rules/board.ts";
import type { Naboo } from "../src/games/naboo/rules/state.ts";
import { guideFor as nabooGuide } from "../src/games/naboo/bots/search-guide.ts";
import { featureCounter as nabooFeatureCounter } from "../src/games/naboo/bots/features.ts";
import NABOO from "../src/games/naboo/bots/weights.json" with { type: "json" };
import { descend } from "./fit/descent.ts";
import { type Learner, selfPlay } from "./fit/self-play.ts";
import { fitShots } from "./fit/shots.ts";

const [what = "", amount = "1000"] = process.argv.slice(2);
const chance = quickChance(1);

function save(file: string, fitted: object): void {
  const lines = Object.entries(fitted).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  const text = `{\n${lines.map((line) => line.replaceAll(",", ", ")).join(",\n")}\n}\n`;
  writeFileSync(new URL(`../src/games/${file}`, import.meta.url), text);
}

function learn<S extends GameTypes, Name extends string>(
  learner: Learner<S, Name>,
  weights: Weights<Name>,
  playerCounts: number[],
): void {
  const traces = range(Number(amount)).flatMap(
    () => selfPlay(learner, chance.pick(playerCounts), chance) ?? [],
  );
  save(`${what}/bots/weights.json`, descend(weights, traces, chance));
}

const FITS: Record<string, () => Promise<void> | void> = {
  async avatar() {
    const pieces = avatar.readEdition(builtInEdition(avatar.id));
    const guide = avatarGuide(await avatar.load(pieces, PRINTED_RULES, 4));
    learn(
      { guide, countFeatures: avatarFeatureCounter(pieces), stride: 1, curiosity: 0.15 },
      AVATAR,
      [2, 2, 3, 4],
    );
  },
  naboo() {
    const pieces = naboo.readEdition(builtInEdition(naboo.id));
    const guide = nabooGuide(pieces, { teams: "shared", turnLimit: 0, headStart: "none", aimHelp: [] });
    const read = nabooFeatureCounter(boardOf(pieces));
    const countFeatures = ({ squares, seat }: Naboo["state"]): ReturnType<typeof read> =>
      read(squares, sideOfSeat(seat));
    learn({ guide, countFeatures, stride: 1, curiosity: 0.15 }, NABOO, [2]);
  },
  async "death-star"() {
    const edition = deathStar.readEdition(builtInEdition(deathStar.id));
    const options: DeathStar["options"] = {
      pace: "relaxed",
      turnSeconds: [],
      headStart: [],
      pupil: "anyone",
    };
    const guide = deathStarGuide(await deathStar.load(edition, options, 5), options);
    const station = stationOf(edition.pieces);
    const countFeatures = (state: DeathStar["state"]): ReturnType<typeof countDeathStarFeatures> =>
      countDeathStarFeatures({ state, station, timed: false });
    learn({ guide, countFeatures, stride: 7, curiosity: 0.03 }, DEATH_STAR, [2, 3, 3, 4, 4, 5]);
  },
  async shots() {
    const pieces = naboo.readEdition(builtInEdition(naboo.id));
    save("naboo/bots/shot-model.json", await fitShots(pieces, Number(amount), chance));
  },
};

const fit = FITS[what];
if (fit) await fit();
else {
  console.error(`Name what to fit: ${oneOf(Object.keys(FITS))}.`);
  process.exitCode = 1;
}
