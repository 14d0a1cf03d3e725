import { botsOf, playNextStep } from "../bots/autoplay.ts";
import { builtInEdition } from "../editions/folder.ts";
import { range } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";

export const STEP_LIMIT = 20_000;
const SEEDS_TO_TRY = 50;

export function playOut(loaded, level, seed) {
  const match = new Match(loaded, { seed, bots: range(loaded.players).map(() => level) });
  const bots = botsOf(match);
  while (match.history.length < STEP_LIMIT && playNextStep(match, bots));
  return match;
}

/**
 * A random game at the kit's first table, under rules in which `fault(rules)` replaces some members. If
 * `eventType` is given, it is a game in which that event happens.
 */
export async function playWithFault({ game, tables: [{ players, options }] }, fault, eventType) {
  const loaded = await loadGame(game, builtInEdition(game.id), players, options);
  const faulty = { ...loaded, rules: { ...loaded.rules, ...fault(loaded.rules) } };
  for (const seed of range(SEEDS_TO_TRY)) {
    const match = playOut(faulty, "random", seed);
    if (!eventType || match.events(null).some(({ type }) => type === eventType)) return match;
  }
  throw new Error(`None of ${SEEDS_TO_TRY} games has the event ${eventType}.`);
}

/** About `count` positions from all through a match. */
export function sample(match, count) {
  const stride = Math.ceil(match.history.length / count);
  return match.history.filter((_, index) => index % stride === 0).map(({ position }) => position);
}

/** One step for each sequence of event types in a match, so that rare events are not missed. */
export function sampleSteps({ history }) {
  const byEvents = new Map();
  history.slice(1).forEach(({ step, position }, index) => {
    const types = step.events.map(({ event }) => event.type).join();
    if (!byEvents.has(types)) byEvents.set(types, { before: history[index].position, step, position });
  });
  return [...byEvents.values()];
}

/** The names of the kit's `counts` that are wrong at any point of a match. */
export function miscounts(kit, { history, loaded }) {
  const counts = history.flatMap(({ position }) =>
    Object.entries(kit.counts?.(position.state, loaded.rules.pieces) ?? {}),
  );
  const wrong = counts.filter(([, [stated, actual]]) => stated !== actual);
  return [...new Set(wrong.map(([name]) => name))];
}
