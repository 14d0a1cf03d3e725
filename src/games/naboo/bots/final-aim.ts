import { ranked } from "../../../bots/ranking.ts";
import { Rollout } from "../../../bots/rollout.ts";
import type { SearchGuide } from "../../../bots/search-guide.ts";
import { SharedRandomness } from "../../../bots/shared-randomness.ts";
import { quickChance } from "../../../engine/chance.ts";
import type { Prompt, Rules } from "../../../engine/game.ts";
import { at, best, range, sum } from "../../../engine/lists.ts";
import { type Aim, withinLimits } from "../physics/aim.ts";
import type { Naboo, Options } from "../rules/state.ts";
import { guideFor } from "./search-guide.ts";

const YAWS = [0, -1.5, 1.5];
const POWERS = [0, -0.02, 0.02, -0.04, 0.04, -0.07];
const MODEL_SHOTS = 24;
const FINALISTS = 2;

/** The chances of winning that a number of shots with one aim leave, summed. One seed gives each aim the same scatter. */
function tryAim(
  guide: SearchGuide<Naboo>,
  { seat, view }: Prompt<Naboo>,
  aim: Aim,
  shots: number,
  seed: number,
): number {
  const { rules } = guide;
  const randomness = new SharedRandomness(quickChance(seed));
  const results = range(shots).map(() => {
    randomness.nextSample();
    const rollout = new Rollout(rules, rules.copy(view), randomness);
    rollout.act(seat, { type: "shoot", ...aim });
    const winners = rules.outcome(rollout.state)?.winners;
    return winners ? Number(winners.includes(seat)) : at(guide.winChances(rollout.state), seat);
  });
  return sum(results);
}

/** Tries aims around a launch's on the model, and shares `realShots` on the physics between the best. */
export function finalAim(
  rules: Rules<Naboo>,
  options: Options,
  realShots: number,
): (aim: Aim, prompt: Prompt<Naboo>) => Aim {
  const model = guideFor(rules.pieces, options);
  const real = { ...model, rules };
  return (rough, prompt) => {
    if (prompt.view.phase.name !== "launch") return rough;
    const seed = prompt.chance.below(2 ** 32);
    const aims = YAWS.flatMap((yaw) =>
      POWERS.map((power) => withinLimits({ ...rough, yaw: rough.yaw + yaw, power: rough.power + power })),
    );
    const tried = aims.map((aim) => ({ aim, total: tryAim(model, prompt, aim, MODEL_SHOTS, seed) }));
    const finalists = ranked(tried, ({ total }) => total).slice(0, FINALISTS);
    const shots = Math.floor(realShots / FINALISTS);
    return best(finalists, ({ aim, total }) => total + tryAim(real, prompt, aim, shots, seed + 1)).aim;
  };
}
