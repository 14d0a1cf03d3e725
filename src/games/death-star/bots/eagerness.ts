import type { Weights } from "../../../bots/evaluation.ts";

/**
 * Early in a game a Rebel has turns to spare, so the fitted weights see less difference between two moves than
 * their own error. These are added to the weights for the start of a game, and have faded out by the alarm.
 */
const EAGERNESS = new Map([
  ["outerTurns", -0.7],
  ["repairDetour", -0.3],
  ["delay", -0.18],
  ["turnsToPlugIn", -0.15],
  ["unpluggedInNeed", -0.2],
  ["lacksKey", -0.3],
  ["lacksBothKeys", -0.3],
  ["stepsOnCards", 0.25],
  ["stepsToTake", 0.1],
  ["drawsForce", 0.05],
  ["drawsData", 0.04],
]);

/** Weights to choose moves by, which get on with the mission. The chances that they give are too bold to show. */
export function eager({ outputs, features }: Weights): Weights {
  const rows = Object.entries(features).map(([name, row]): [string, number[]] => [
    name,
    row.with(0, (row[0] ?? 0) + (EAGERNESS.get(name) ?? 0)),
  ]);
  return { outputs, features: Object.fromEntries(rows) };
}
