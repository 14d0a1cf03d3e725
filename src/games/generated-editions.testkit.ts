import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGame } from "../engine/load.ts";
import { Refusal } from "../engine/refusal.ts";
import { playOut } from "./matches.testkit.ts";
import { CARRIED_OUT } from "../engine/vocabulary.ts";

/** A fifth of what the referee allows, so that no accepted edition comes near to being stopped. */
const MOST_EVENTS_A_STEP = 2000;

export function isAccepted(game, files) {
  try {
    game.readEdition(files);
    return true;
  } catch (fault) {
    if (fault instanceof Refusal) return false;
    throw fault;
  }
}

/** Bots of one level play the edition. It must end within `STEP_LIMIT` steps, none of them too long. */
export async function expectToEnd(game, files, { players, options, level, seed }) {
  const match = playOut(await loadGame(game, files, players, options), level, seed);
  expect(match.outcome()).not.toBeNull();
  expect(Math.max(...match.history.map(({ step }) => step.events.length))).toBeLessThan(MOST_EVENTS_A_STEP);
}

function filledIn(pattern, number, name) {
  return pattern.replace("NAME", name).replace("N", number).replace("(s)", "s");
}

/** A phrase of one of these patterns, with its blanks filled in. */
export function phraseOf(patterns, numbers, names) {
  return fc.tuple(patterns, numbers, names).map((parts) => filledIn(...parts));
}

/**
 * Plays `runs` generated editions to their end. `designs` generates what `filesOf` turns into an edition's files;
 * those that the checker refuses are passed over. `tables` generates what `expectToEnd` takes. Between them, the
 * designs must use every phrase of the game, in cells that join their phrases with semicolons.
 */
export function generatedEditionsTest(game, { designs, filesOf, tables, runs }) {
  test("any edition that is accepted plays to its end, within bounds on steps and events", async () => {
    const played = [];
    const accepted = designs.filter((design) => isAccepted(game, filesOf(design)));
    const property = fc.asyncProperty(accepted, tables, (design, table) => {
      played.push(design);
      return expectToEnd(game, filesOf(design), table);
    });
    await fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });

    const written = JSON.stringify(played);
    const isUsed = (pattern) => new RegExp(`("|; )${filledIn(pattern, "\\d", "[a-z-]+")}[;"]`).test(written);
    const patterns = Object.values(game.editionFormat.phrases)
      .flat()
      .filter((pattern) => pattern !== CARRIED_OUT);
    expect(patterns.filter((pattern) => !isUsed(pattern))).toEqual([]);
  }, 60_000);
}
