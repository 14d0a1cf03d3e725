// Fits what `hard` goes by, and writes it into the source: npm run fit -- WHAT [games or shots]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { builtInEdition, PACKAGE_ROOT } from "../src/editions/folder.ts";
import { quickChance } from "../src/engine/chance.ts";
import type { GameTypes } from "../src/engine/game.ts";
import { oneOf } from "../src/engine/refusal.ts";
import { naboo } from "../src/games/naboo/index.ts";
import { avatarLearner } from "./fit/avatar.ts";
import { deathStarLearner } from "./fit/death-star.ts";
import { nabooLearner } from "./fit/naboo.ts";
import { generations, type Learner } from "./fit/self-play.ts";
import { fitShots } from "./fit/shots.ts";

const [what = "", amount] = process.argv.slice(2);
const chance = quickChance(1);
const GAMES_A_SAVE = 1000;

async function save(file: string, fitted: object): Promise<void> {
  const filepath = join(PACKAGE_ROOT, "src/games", file);
  const text = JSON.stringify(fitted, null, 2);
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

/** `shipped` is how many games the weights in the source were learned from. */
async function learn<S extends GameTypes>(learner: Learner<S>, shipped: number): Promise<void> {
  for (const { games, loss, weights } of generations(learner, chance)) {
    const isDone = games >= Number(amount ?? shipped);
    if (!isDone && games % GAMES_A_SAVE !== 0) continue;
    await save(`${what}/bots/weights.json`, weights);
    console.log(`${games} games: log loss ${loss.toFixed(3)} on the latest, before learning from them`);
    if (isDone) return;
  }
}

const FITS = new Map<string, () => Promise<void>>([
  ["avatar", async () => learn(await avatarLearner(), 20_000)],
  ["naboo", () => learn(nabooLearner(), 3000)],
  ["death-star", async () => learn(await deathStarLearner(), 4000)],
  [
    "shots",
    async () => {
      const pieces = naboo.readEdition(builtInEdition(naboo.id));
      await save("naboo/bots/shot-model.json", await fitShots(pieces, Number(amount ?? 1000), chance));
    },
  ],
]);

const fit = FITS.get(what);
if (!fit) {
  console.error(`Name what to fit: ${oneOf([...FITS.keys()])}.`);
  process.exitCode = 1;
} else if (amount !== undefined && !/^[1-9]\d*$/.test(amount)) {
  console.error(`The number of games or shots must be a whole number above 0, not "${amount}".`);
  process.exitCode = 1;
} else await fit();
