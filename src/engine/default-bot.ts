import type { Bot, BotLevel, Prompt, Rules, GameTypes, StepContext } from "./game.ts";
import { best, range, sum } from "./lists.ts";
import { randomBot } from "./random-bot.ts";
import { silentStep } from "./silent-step.ts";

/** How many games each level plays out for one move. They are split evenly between its choices. */
const ROLLOUTS = { easy: 4, medium: 40, hard: 400 };

/** Random play need not end. A rollout that gets this far counts as no win. */
const MOST_STEPS = 1000;

/** Applies the next cue, or a random action of an awaited seat, whichever is first. False if there is neither. */
function playRandomStep<S extends GameTypes>(
  rules: Rules<S>,
  state: S["state"],
  step: StepContext<S["event"]>,
): boolean {
  const { clock } = rules;
  const [seat] = rules.waitingOn(state);
  const actsAt = seat === undefined ? Infinity : (clock?.botActsAt(state, seat) ?? 0);
  const cueAt = clock?.nextCue(state) ?? Infinity;
  step.now = Math.max(step.now, Math.min(actsAt, cueAt));
  if (seat !== undefined && actsAt < cueAt) {
    rules.apply(state, seat, step.chance.pick(rules.legalActions(state, seat)), step);
    return true;
  }
  if (cueAt === Infinity) return false;
  clock?.applyCue(state, step);
  return true;
}

/** The seat's share of the win in one game, played at random after `action`, or after none if it is `null`. */
function rollOut<S extends GameTypes>(
  rules: Rules<S>,
  { seat, view, chance }: Prompt<S>,
  action: S["action"] | null,
): number {
  const state = rules.sampleState(view, chance);
  let step = silentStep(chance, rules.clock?.botActsAt(state, seat) ?? 0);
  if (action !== null) rules.apply(state, seat, action, step);
  for (let steps = 0; steps < MOST_STEPS && rules.outcome(state) === null; steps++) {
    step = silentStep(chance, step.now);
    if (!playRandomStep(rules, state, step)) break;
  }
  const winners = rules.outcome(state)?.winners ?? [];
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/** A bot for any game. Above `random`, it takes the choice that wins most often when the rest is played at random. */
export function defaultBot<S extends GameTypes>(
  level: BotLevel,
  rules: Rules<S>,
  iterations?: number,
): Bot<S> {
  if (level === "random") return randomBot();
  const rollouts = (level === "hard" ? iterations : undefined) ?? ROLLOUTS[level];
  return {
    choose(prompt) {
      // A tie goes to the first choice: to waiting if that is allowed, or else to a random action.
      const actions = prompt.chance.shuffled(prompt.actions);
      const choices = prompt.mustAct ? actions : [null, ...actions];
      const tries = choices.length > 1 ? Math.ceil(rollouts / choices.length) : 0;
      return best(choices, (action) => sum(range(tries).map(() => rollOut(rules, prompt, action))));
    },
  };
}
