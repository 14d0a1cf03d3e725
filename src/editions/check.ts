import { deepEqual } from "fast-equals";
import type { EditionFiles, Game } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import { suggestInstead } from "./suggestions.ts";
import { gameNamedIn, labelOf, MANIFEST, renamed } from "./manifest.ts";
import { EditionRefusal, type Problem } from "./problems.ts";

/** The files of a game's built-in edition, by the game's id. */
export type BuiltInEditions = (game: string) => EditionFiles;

export interface CheckedEdition {
  /** Whole, and under the names that the game reads. */
  files: EditionFiles;
  /** The names of those that were given, and not borrowed from the built-in edition. */
  given: string[];
  edition: object;
  warnings: Problem[];
}

/** Going by the sheets' names first lets their problems be reported beside a broken `edition.yaml`'s. */
export function gameOf(files: EditionFiles, games: Game[], builtInEdition: BuiltInEditions): Game {
  const sheets = Object.keys(files).filter((name) => name !== MANIFEST);
  const owners = games.filter(({ id }) => sheets.some((name) => name in builtInEdition(id)));
  if (owners.length === 1) return at(owners, 0);
  const ids = games.map(({ id }) => id);
  return at(games, ids.indexOf(gameNamedIn(files, ids)));
}

/** "figures.csv" is `["figures", "csv"]`. */
const partsOf = (file: string): string[] => file.split(/\.(?=[^.]*$)/);

/** Spreadsheets add to a name: "Figures-Table 1.csv". Only sheets need telling apart. */
function matchFileNames(
  given: EditionFiles,
  names: string[],
): { own: EditionFiles; unknownFiles: Problem[] } {
  const own: EditionFiles = {};
  const unknownFiles: Problem[] = [];
  for (const [file, text] of Object.entries(given)) {
    const isLike = (name: string): boolean => {
      const [stem = "", extension] = partsOf(name);
      return extension === partsOf(file)[1] && (extension !== "csv" || file.includes(stem));
    };
    const name = names.includes(file)
      ? file
      : names.find((known) => !(known in given || known in own) && isLike(known));
    if (name !== undefined) own[name] = text;
    else
      unknownFiles.push({
        file,
        message: "The game reads no file of this name.",
        suggestion: suggestInstead(file, names),
      });
  }
  return { own, unknownFiles };
}

function countWarnings(game: Game, edition: object): Problem[] {
  return game.editionFormat
    .printedCounts(edition)
    .filter(({ actual, printed }) => actual !== printed)
    .map(({ file, what, actual, printed }) => ({
      file,
      message: `${what}: ${actual} here, and ${printed} in the printed game.`,
      suggestion: "If you are copying the box, count again.",
    }));
}

/** Throws the files' own problems together with the `others`. */
function read(game: Game, files: EditionFiles, others: Problem[], areOthersFatal: boolean): object {
  try {
    const edition = game.readEdition(files);
    if (!areOthersFatal || others.length === 0) return edition;
  } catch (fault) {
    throw fault instanceof EditionRefusal ? new EditionRefusal([...others, ...fault.problems]) : fault;
  }
  throw new EditionRefusal(others);
}

/**
 * Throws an `EditionRefusal` unless the files can be played. When files are borrowed, a stray one is a problem
 * and not a warning, since it is likely a misnamed change that would otherwise be lost.
 */
export function checkEdition(
  game: Game,
  given: EditionFiles,
  builtIn: EditionFiles,
  { mayBorrow = false } = {},
): CheckedEdition {
  const { own, unknownFiles } = matchFileNames(given, [
    ...Object.keys(builtIn),
    ...game.editionFormat.optionalFiles,
  ]);
  const isBorrowing = mayBorrow && Object.keys(builtIn).some((name) => !(name in own));
  const files = isBorrowing ? { ...builtIn, ...own } : own;
  const edition = read(game, files, unknownFiles, isBorrowing);
  return {
    files,
    given: Object.keys(own),
    edition,
    warnings: [...unknownFiles, ...countWarnings(game, edition)],
  };
}

/** Players go by the name, so a changed edition may not pass under the built-in one's. */
export function renamedIfEdited(
  game: Game,
  { files, edition }: CheckedEdition,
  builtIn: EditionFiles,
): EditionFiles {
  const { name } = labelOf(builtIn);
  const keepsBuiltInName = labelOf(files).name === name && !deepEqual(edition, game.readEdition(builtIn));
  return keepsBuiltInName ? renamed(files, `${name}, edited`) : files;
}
